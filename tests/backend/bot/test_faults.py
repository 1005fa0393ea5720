"""Faults that players of other dice bots and trackers have met, played out in the chat."""

import pytest

from tests.backend.club import ANYA, BORIS, GM, OWNER, STRANGER


def sight(club):
    return club.campaign.sight(club.campaign.viewer(GM.id))


def turn(club):
    return sight(club).fight.round, sight(club).current.name.ru


async def test_dice_are_rolled_as_people_type_them(club):
    for typed, faces, shown in (
        ("1D20+4 внимание", [9], ("внимание", "1d20 + 4", "= 13")),
        ("D6", [5], ("1d6", "= 5")),
        ("к6", [5], ("1d6", "= 5")),
        ("2К6+1", [2, 3], ("2d6 + 1", "= 6")),
        ("1d20+1д4", [9, 2], ("1d20 + 1d4", "= 11")),
        ("d20 + 5 - атака", [9], ("атака", "1d20 + 5", "= 14")),
        ("1d20−3", [10], ("1d20 − 3", "= 7")),
        ("1d20+5 против 6", [9], ("= 14", "успех")),
    ):
        club.chance.script.extend(faces)
        said = (await club.say(ANYA, f"/roll {typed}")).lower()
        assert [part for part in shown if part not in said] == [], said


async def test_half_a_formula_names_its_cause_and_rolls_nothing(club):
    await club.gather()
    entries = club.log_length()
    club.chance.script.append(1)
    causes = {
        await club.say(ANYA, f"/roll {typed}") for typed in ("1d20+", "2d", "1d0", "1/0", "9999999d999999999")
    }
    assert (len(causes), club.log_length()) == (5, entries)
    assert not [cause for cause in causes if "🎲" in cause or "сломалось" in cause]


async def test_harm_to_thirty_creatures_arrives_whole(club):
    await club.gather()
    club.table.before_commit, before_commit = [], club.table.before_commit
    for number in range(30):
        club.table.act(
            club.campaign, GM.id, {"type": "npc", "name": f"Очень длинное имя одного из волков {number:02}"}
        )
    club.table.before_commit = before_commit
    before, wolves = club.texts(), " ".join(c.id for c in sight(club).creatures if not c.hero)
    await club.act(GM, "each", action="set", creatures=wolves, field="health", value="-1")
    assert [n for n in range(30) if f"волков {n:02}" not in club.said_since(before)] == []


@pytest.mark.usefixtures("real_maps")
async def test_names_that_look_like_markup_are_shown_as_they_are(club):
    await club.say(GM, "/newgame farlands")
    names = {ANYA: "<3", BORIS: "A&B", STRANGER: "Sir_Lancelot", OWNER: "*[x]"}
    for person, name in names.items():
        await club.say(person, f"/join {name}")
    await club.say(GM, "/scene Мост.")
    for person, name in names.items():
        assert f"💬 {name}: иду" in await club.whisper(person, "/say иду")
        assert f" {name} — пост" in club.keyboard().text
        await club.act(GM, "give", creature=club.creature(name).id, item="<b>")
        assert f"{name}: + <b>" in club.bot_messages(person.id)[-1].text
    seats = await club.say(GM, "/seats")
    assert all(name in seats for name in names.values())


async def test_editing_the_order_neither_moves_the_turn_nor_repeats_it(club):
    await club.start_fight()
    await club.whisper(BORIS, "/start")
    await club.say(GM, "/status Глеб Кровотечение")
    await club.say(ANYA, "/end")
    card, health, told = club.keyboard(), club.creature("Глеб").health, club.texts(BORIS.id)
    club.chance.script.append(3)
    await club.say(GM, "/npc Волк")
    await club.say(GM, "/remove Ира")
    assert (turn(club), club.creature("Глеб").health) == ((1, "Глеб"), health)
    assert (club.keyboard(), club.texts(BORIS.id)) == (card, told)
    for _ in range(2):
        await club.say(GM, "/end")
    await club.say(GM, "/remove Манекен")
    assert turn(club) == (2, "Глеб")


async def test_with_nobody_left_to_act_the_bot_says_so_once(club):
    await club.gather()
    club.chance.script.extend([8, 5])
    await club.say(GM, "/fight")
    await club.say(ANYA, "/end")
    await club.say(GM, "/status Ира Без сознания")
    await club.say(BORIS, "/end")
    assert turn(club) == (2, "Глеб")
    await club.say(GM, "/status Глеб Без сознания")
    assert sum("Никто не может" in text or "некому" in text for text in club.texts().values()) == 1
    assert await club.wait(100) == ""


async def test_a_tie_keeps_its_order_through_a_restart_and_an_effect_lasts_to_its_bearers_turn(club):
    await club.gather()
    club.chance.script.extend([5, 5, 20, 1])
    await club.say(GM, "/fight")
    await club.say(ANYA, "/end")
    await club.say(BORIS, "/defend")
    await club.say(BORIS, "/end")
    await club.restart()
    assert turn(club) == (2, "Ира")
    assert "· В защите" in await club.say(ANYA, "/turn")
    await club.say(ANYA, "/end")
    assert (turn(club), "· В защите" in club.keyboard().text) == ((2, "Глеб"), False)


async def test_undo_takes_back_the_bleeding_and_the_durations(club):
    await club.start_fight()
    for command in ("/set Глеб Ж 20", "/set Глеб Ур 5", "/set Глеб ОЗ 68", "/status Глеб Кровотечение 3"):
        await club.say(GM, command)
    before, health = club.creature("Глеб"), []
    for command in ("/end", "/undo", "/end"):
        club.chance.script.extend([3] * (command == "/end"))
        await club.say(GM, command)
        health.append(club.creature("Глеб").health)
        assert (club.creature("Глеб") == before) == (command == "/undo")
    assert health == [65, 68, 65]


async def test_five_at_once_get_five_results_in_one_order(club):
    await club.gather()
    people = (GM, ANYA, BORIS, STRANGER, OWNER)
    for person in people[3:]:
        await club.say(person, f"/join {person.first_name}")
    before = club.texts()
    for person in people:
        club.telegram.say(person, club.group, f"/r d6 метка{person.id}")
    await club.settle()
    logged = str((await club.get(BORIS, "/log"))["entries"][::-1])
    for text in (club.said_since(before), logged):
        assert sorted(people, key=lambda person: text.index(f"метка{person.id}")) == list(people)


async def test_a_hidden_creature_is_in_no_reminder_private_message_or_export(club):
    await club.start_fight()
    await club.whisper(ANYA, "/start")
    await club.say(GM, "/pace напоминание 1ч")
    club.chance.script.append(3)
    await club.whisper(GM, "/npc Невидимка hidden")
    await club.say(ANYA, "/end")
    await club.say(BORIS, "/end")
    await club.wait(2)
    assert "Невидимка" in club.bot_messages(GM.id)[-1].text
    for command in ("/turn", "/catchup", "/seats", "/chronicle"):
        await club.say(GM, command)
        await club.whisper(ANYA, command)
    sent = [
        (m.html, m.buttons, (m.document or b"").decode())
        for chat in (club.group, ANYA.id)
        for m in club.bot_messages(chat)
    ]
    assert "Невидимка" not in str(sent)
    assert club.creature("Невидимка").id not in str(sent)


@pytest.mark.parametrize("cells", [["K10"], ["J9", "K10"]])
async def test_a_split_move_costs_the_same(club, cells):
    await club.start_fight()
    await club.say(GM, "/place Манекен A1")
    await club.say(ANYA, "/end")
    for cell in cells:
        await club.say(BORIS, f"/move {cell}")
    assert (club.creature("Глеб").cell.label, club.creature("Глеб").turn.metres) == ("K10", 12)
