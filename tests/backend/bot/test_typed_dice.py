"""Dice through every way that takes them."""

import pytest

from tests.backend.club import ANYA, BORIS, GM, STRANGER

GAMES = ["farlands", "trepet"]
#: A check, the faces that pass it, and its line.
CHECKS = {
    "farlands": ("Внимание", [17], "21 = 17 (d20)"),
    "trepet": ("Ф+М", [1, 2], "Физический 1✓ · Ментальный 2✓ — успех"),
}


@pytest.mark.parametrize(
    ("person", "text"),
    [(ANYA, "/r {}"), (STRANGER, "/r {}"), (ANYA, "/say Бью [[{}]]"), (ANYA, "/gmroll {}")],
)
async def test_each_line_is_a_roll_of_its_own(club, person, text):
    await club.gather()
    await club.fix_dice(15, 4)
    chat = person.id if "gmroll" in text else None
    said = await club.say(person, text.format("d20+5\nd8+3"), chat)
    assert "1d20 + 5: [15] + 5 = 20\n1d8 + 3: [4] + 3 = 7" in said


async def test_a_refusal_names_the_forms_that_work(club):
    await club.gather()
    assert "d20+5d8, для двух — d20+5, d8" in await club.say(ANYA, "/r d20+5 d8")
    status, body = await club.post(BORIS, {"type": "roll", "expression": "4d6 p1"})
    assert (status, body["error"]["code"]) == (422, "dice-modifier-unknown")
    assert "4d6dl1" in body["error"]["message"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("text", ["/say Осматриваюсь [[{}]]", "/r {}"])
async def test_a_checks_name_rolls_the_check(club, game, text):
    name, faces, line = CHECKS[game]
    await club.gather(game)
    await club.fix_dice(*faces)
    assert (await club.say(ANYA, text.format(name))).count(line) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_a_scenes_check_is_rolled_by_its_name(club, game):
    name, faces, line = CHECKS[game]
    await club.gather(game)
    await club.say(GM, f"/scene Дверь\nпроверка: {name}")
    await club.fix_dice(*faces)
    before = club.texts()
    await club.press(ANYA, f"🎲 {name}")
    assert line in club.said_since(before)


async def test_a_named_check_takes_a_modifier_and_a_difficulty(club):
    await club.gather()
    await club.fix_dice(9)
    assert "Сл 15 — успех\n↳ 15 = 9 (d20)" in await club.say(ANYA, "/say [[Внимание+2 сл 15]]")


async def test_a_blind_check_is_told_to_the_gm_alone(club):
    await club.gather()
    await club.fix_dice(17)
    await club.say(ANYA, "/blind Внимание")
    logs = [str(await club.get(person, "/log")) for person in (GM, ANYA, BORIS)]
    assert ["17 (d20)" in log for log in logs] == [True, False, False]


async def test_a_check_that_marks_the_sheet_is_not_rolled_in_secret(club):
    await club.gather("trepet")
    _, body = await club.post(ANYA, {"type": "gmroll", "expression": "Ф+М"})
    assert body["error"]["code"] == "check-in-secret"


@pytest.mark.parametrize("game", GAMES)
async def test_the_narrator_is_told_that_a_check_needs_a_character(club, game):
    await club.gather(game)
    _, body = await club.post(GM, {"type": "say", "text": f"[[{CHECKS[game][0]}]]"})
    assert body["error"]["code"] == "check-needs-character"


async def test_an_undone_post_keeps_its_dice_and_loses_their_labels(club):
    await club.gather()
    await club.fix_dice(15, 4, 17)
    await club.whisper(ANYA, "/say [[кража d20, побег d8]] [[Внимание]]")
    await club.say(GM, "/undo")
    log = str(await club.get(BORIS, "/log"))
    assert [part in log for part in ("[15]", "17 (d20)", "кража", "побег")] == [True, True, False, False]


async def test_a_space_joins_no_digits_in_a_harms_dice(club):
    await club.gather()
    hurt = {"type": "hurt", "creature": club.creature("Ира").id, "amount": "2d6 1"}
    assert (await club.post(GM, hurt))[1]["error"]["code"] == "farlands-dice-unreadable"


@pytest.mark.parametrize("person", [ANYA, STRANGER])
async def test_the_brackets_of_a_post_do_no_harm_in_a_command(club, person):
    await club.gather()
    await club.fix_dice(11, 5, 4, 6)
    assert "1d20: [11] = 11" in await club.say(person, "/r [[d20]]")
    both = await club.say(person, "/r атака [[d20+5]] [[d6]]")
    assert "атака · 1d20 + 5: [5] + 5 = 10\n1d6: [4] = 4" in both
    assert (await club.say(person, "/r [[d6+1]]*2")).endswith("= 14")


@pytest.mark.parametrize(
    ("game", "causes"),
    [
        (
            "farlands",
            {
                "/r Ловкость": "«Ловкость» — число из листа, а не проверка",
                "/r Л сл 12": "добавьте кости: d20+Л.",
                "/say Прыгаю [[Ловкость]]": "число из листа, а не проверка",
                "/r атлетика с помехой": "бросьте формулу: d20+Атлетика с помехой.",
                "/r Атлетика на стену": "«Атлетика» — проверка, а подписи у проверок нет",
            },
        ),
        ("trepet", {"/r Боль": "число из листа", "/r Ф+М с помехой": "нет ни преимущества, ни помехи"}),
    ],
)
async def test_a_roll_with_no_die_is_refused_for_its_own_cause(club, game, causes):
    await club.gather(game)
    before = club.log_length()
    for text, cause in causes.items():
        assert cause in await club.say(ANYA, text)
    assert club.log_length() == before


@pytest.mark.parametrize(
    "text", ["/r Восприятие", "/check perception", "/say Смотрю [[проверка Восприятия]]"]
)
async def test_perception_alone_is_the_check_of_notice(club, text):
    await club.gather()
    await club.fix_dice(17, 17)
    said = await club.say(ANYA, text)
    assert "Внимание, Сл 12 — успех" in said
    assert "21 = 17 (d20)" in said
    assert (await club.say(ANYA, "/r d20+Восприятие")).endswith("= 19")
