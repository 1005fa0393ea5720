"""Making plans in the chat."""

import pytest

from tests.backend.club import ANYA, BORIS, GM
from tests.backend.table.test_chain import plan_of, up


@pytest.fixture
async def club(club):
    await club.start_fight()
    return club


def intents(club, name="Глеб"):
    plan = plan_of(club, name)
    return [intent.type for intent in plan.intents] if plan else []


async def test_three_taps_make_a_plan(club):
    for button in ("План", "Атака", "Манекен"):
        await club.press(BORIS, button)
    assert intents(club) == ["attack"]
    await club.press(BORIS, "ждать меня")
    assert plan_of(club, "Глеб").if_gone == "wait"
    await club.press(BORIS, "Отменить план")
    assert not intents(club)


async def test_a_press_on_anothers_turn_begins_a_plan(club):
    await club.press(BORIS, "Атака")
    await club.press(BORIS, "Манекен")
    assert (intents(club), up(club)) == (["attack"], "Ира")


async def test_a_command_out_of_turn_offers_to_become_the_plan(club):
    assert "Сейчас ходит Ира" in await club.say(BORIS, "/attack Манекен")
    assert not intents(club)
    await club.press(BORIS, "Запланировать", club.bot_messages()[-1])
    assert intents(club) == ["attack"]


@pytest.mark.parametrize(
    "typed",
    [
        "move G5; attack Манекен; else wait",
        "идти на G5, потом атака манекена; иначе ждать",
        "move G5, attack Манекен, else wait",
        "Глеб, иду на G5 и бью манекена, иначе ждать",
    ],
)
async def test_one_command_takes_several_parts(club, typed):
    await club.say(BORIS, f"/plan {typed}")
    assert (intents(club), plan_of(club, "Глеб").if_gone) == (["move", "attack"], "wait")
    await club.say(BORIS, "/plan off; defend")
    assert intents(club) == ["defend"]
    await club.say(BORIS, "/plan off")
    assert plan_of(club, "Глеб") is None


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("move G5; attack Дракон", "Дракон"),
        ("move F5", "F5"),
        ("атаковать Глеба", "Глеб — не цель"),
        ("attack; move G5", "нужно уточнить"),
        ("attack Манекен; attack Манекен", "Уже в плане"),
        ("Ира defend", "Ира"),
        ("off", "плана нет"),
        ("; ;", "В плане может быть не больше"),
        ("defend\nБью [[d0]]", "0 граней"),
    ],
)
async def test_a_plan_that_cannot_work_is_refused_whole_with_the_reason(club, typed, reason):
    said = await club.say(BORIS, f"/plan {typed}")
    assert reason in said
    assert plan_of(club, "Глеб") is None


async def test_the_post_is_published_as_its_writers_when_the_plan_is_played(club):
    before = club.texts()
    await club.whisper(BORIS, "/plan attack Манекен\nГлеб заносит меч.")
    assert "заносит" not in club.said_since(before)
    said = await club.say(ANYA, "/end")
    assert said.index("Глеб заносит меч.") < said.index("бьёт")
    assert club.db.run("SELECT user_id FROM entries WHERE action = 'say'").fetchone()[0] == BORIS.id
    await club.say(GM, "/undo")
    await club.act(BORIS, "resume_plan")
    assert club.db.run("SELECT count(*) FROM entries WHERE action = 'say'").fetchone()[0] == 1


async def test_a_stopped_plan_calls_its_player_and_keeps_its_post(club):
    await club.whisper(BORIS, "/plan attack Манекен\nГлеб заносит меч.")
    await club.fix_dice(1)
    await club.say(GM, "/npc Волк")
    before = club.texts(BORIS.id)
    said = await club.say(ANYA, "/end")
    assert "Появился новый враг: Волк" in said
    assert "Ждём: Boris" in said
    assert "заносит" not in said
    assert "👉" in club.said_since(before, BORIS.id)
    assert club.said_since(before, BORIS.id).count("A new enemy has appeared: Wolf") == 1
    await club.say(BORIS, "/end")
    assert "Глеб заносит меч." in club.said_since(before, BORIS.id)


async def test_the_gm_plans_in_private_and_the_group_learns_only_that_the_gm_is_ready(club):
    assert "Планы мастера — тайна" in await club.say(GM, "/plan Манекен attack Ира")
    card, before = club.keyboard().text, club.texts()
    await club.whisper(GM, "/plan")
    for button in ("Атака", "Ира"):
        await club.press(GM, button, club.keyboard(GM.id))
    assert intents(club, "Манекен") == ["attack"]
    (new,) = set(club.said_since(before).splitlines()) - set(card.splitlines())
    assert "Есть план: мастер" in new
    assert "Манекен" not in new
    before, revision = club.texts(), club.campaign.members[ANYA.id].revision
    await club.whisper(GM, "/plan Манекен then end")
    assert intents(club, "Манекен") == ["attack", "end"]
    assert (club.said_since(before), club.campaign.members[ANYA.id].revision) == ("", revision)


@pytest.mark.parametrize("who", ["Глеб", "Манекен"])
async def test_a_plan_that_stops_rings_in_the_group(club, who):
    await club.act(GM, "plan", actor=club.creature(who).id, intent="move", cell="H5")
    await club.act(GM, "paint", terrain="#", cell="H5")
    await club.say(GM, "/pause")
    while up(club) != who:
        await club.act(GM, "end")
    club.telegram.calls.clear()
    await club.say(GM, "/pause off")
    sent = [call.params for call in club.telegram.calls if call.method == "sendMessage"]
    (card,) = (each for each in sent if each["chat_id"] == club.group and "Ждём" in each["text"])
    assert not card.get("disable_notification")
    assert ("остановлен" in card["text"]) == (who == "Глеб")


async def test_a_post_is_written_by_buttons_and_kept_from_the_group(club):
    await club.whisper(BORIS, "/plan")
    await club.press(BORIS, "Post", club.keyboard(BORIS.id))
    before = club.texts()
    assert "Ни шагу назад!" in await club.whisper(BORIS, "Ни шагу назад!")
    assert plan_of(club, "Глеб").post.text == "Ни шагу назад!"
    await club.say(BORIS, "/plan")
    assert "Ни шагу" not in club.said_since(before)


async def test_a_dead_target_is_named_as_out_of_the_fight(club):
    await club.say(GM, "/npc Манекен")
    await club.act(GM, "hurt", creature=club.creature("Манекен 2").id, amount=500)
    assert "Манекен 2 уже вне боя" in await club.say(BORIS, "/plan атака манекен 2")
    assert plan_of(club, "Глеб") is None


async def test_an_undo_names_the_whole_turn_that_the_rules_played(club):
    await club.say(BORIS, "/plan attack Манекен")
    await club.say(ANYA, "/end")
    assert "отменяет: ход целиком — Глеб" in await club.say(GM, "/undo")
    assert "План остановлен. Ход отменён." in await club.say(BORIS, "/plan")
    await club.say(BORIS, "/end")
    await club.act(GM, "auto")
    assert "отменяет: ход целиком — Манекен" in await club.say(GM, "/undo")


async def test_a_typed_plan_replaces_the_parts_and_keeps_the_post_and_the_fallback(club):
    await club.say(GM, "/npc Волк")
    await club.say(BORIS, "/plan attack Волк; else wait\nГлеб заносит меч.")
    said = await club.say(BORIS, "/plan attack Манекен")
    plan = plan_of(club, "Глеб")
    assert [intent.draft["target"] for intent in plan.intents] == [club.creature("Манекен").id]
    assert (plan.if_gone, plan.post.text) == ("wait", "Глеб заносит меч.")
    assert "приложен пост" in said


@pytest.mark.parametrize("typed", ["attack Дракон", "move G5; attack Дракон", "move"])
async def test_a_typed_plan_that_is_refused_or_unfinished_leaves_the_old_one(club, typed):
    await club.say(BORIS, "/plan defend")
    await club.say(BORIS, f"/plan {typed}")
    assert intents(club) == ["defend"]


async def test_a_typed_plan_that_buttons_finish_replaces_too(club):
    await club.say(BORIS, "/plan move G5")
    await club.say(BORIS, "/plan attack")
    await club.press(BORIS, "Манекен")
    assert intents(club) == ["attack"]


@pytest.mark.parametrize(
    "typed", ["then attack Манекен", "а потом атака манекена", "Глеб, потом бью манекена", ""]
)
async def test_buttons_and_a_line_that_opens_with_then_add_to_the_plan(club, typed):
    await club.say(BORIS, "/plan move G5")
    await club.say(BORIS, f"/plan {typed}")
    for button in () if typed else ("Атака", "Манекен"):
        await club.press(BORIS, button)
    assert intents(club) == ["move", "attack"]


@pytest.mark.parametrize("line", ["attack Манекен", "else wait"])
async def test_a_typed_post_gets_a_receipt(club, line):
    assert "приложен пост" in await club.say(BORIS, f"/plan {line}\nНи шагу назад!")


@pytest.mark.parametrize("way", ["command", "reply", "no reply"])
async def test_a_post_from_the_group_is_acknowledged_and_keeps_its_formatting(club, way):
    # In privacy mode the bot is given no message but a command or a reply.
    club.telegram.privacy_mode = False
    words, before = "Ни <b>шагу</b> назад!", club.texts()
    if way == "command":
        await club.say(BORIS, f"/plan defend\n{words}", html=True)
    else:
        await club.say(BORIS, "/plan defend")
        await club.say(BORIS, "/plan")
        await club.press(BORIS, "Пост")
        await club.say(BORIS, words, html=True, reply_to=club.keyboard() if way == "reply" else None)
    if way == "no reply":
        await club.press(BORIS, "Да, это ответ")
    assert "приложен пост" in club.said_since(before)
    club.telegram.calls.clear()
    await club.say(ANYA, "/end")
    assert any(words in call.params.get("text", "") for call in club.telegram.calls)


async def test_talk_after_a_question_is_asked_about_once_and_only_of_whoever_was_asked(club):
    club.telegram.privacy_mode = False
    await club.say(BORIS, "/plan")
    await club.press(BORIS, "Пост")
    assert await club.say(ANYA, "Всем привет") == ""
    assert "ответ на этот вопрос" in await club.say(BORIS, "Привет")
    assert await club.say(BORIS, "Как дела?") == ""
    assert plan_of(club, "Глеб") is None


async def test_a_plan_in_ones_own_turn_is_told_before_its_result(club):
    await club.say(ANYA, "/plan attack Манекен")
    chat = "\n".join(club.texts().values())
    assert chat.index("Ира планирует") < chat.index("Ира действует по плану")


@pytest.mark.parametrize(("typed", "told"), [("/end", "Глеб передаёт ход"), ("/plan attack Манекен", "бьёт")])
async def test_the_stop_of_a_plan_gives_way_to_what_was_done_instead(club, typed, told):
    await club.say(BORIS, "/plan attack Манекен")
    await club.fix_dice(1)
    await club.say(GM, "/npc Разбойник")
    await club.say(ANYA, "/end")
    await club.say(BORIS, typed)
    (card,) = (text for text in club.texts().values() if "план остановлен" in text)
    assert told in card.splitlines()[0]
    await club.wait(1)
    assert "остановлен" not in await club.whisper(ANYA, "/turn")


@pytest.mark.parametrize(
    ("typed", "told"), [("all", "до конца боя"), ("Манекен раунд", "один раунд"), ("off", "выключена")]
)
async def test_autoplay_in_the_group_says_what_it_did_and_names_nobody(club, typed, told):
    await club.say(GM, f"/autoplay {typed}")
    receipt = club.bot_messages()[-1].text
    assert told in receipt
    assert "Манекен" not in receipt


async def test_three_taps_plan_a_move_for_the_gm(club):
    await club.whisper(GM, "/turn")
    for button in ("План", "Манекен · 👣 Идти", "F4"):
        await club.press(GM, button, club.keyboard(GM.id))
    assert intents(club, "Манекен") == ["move"]


async def test_an_engaged_fighter_hears_why_the_plan_will_not_walk_up(club):
    await club.fix_dice(1)
    await club.say(GM, "/npc Разбойник")
    await club.act(GM, "place", creature=club.creature("Разбойник").id, cell="G9")
    said = await club.say(BORIS, "/plan attack Разбойник")
    assert "из ближнего боя план сам не выходит (рядом: Манекен)" in said
    await club.act(GM, "place", creature=club.creature("Манекен").id, cell="D5")
    await club.say(BORIS, "/plan attack Разбойник; else wait")
    await club.act(GM, "place", creature=club.creature("Манекен").id, cell="F5")
    assert "план остановлен. Разбойник слишком далеко, а из ближнего боя" in await club.say(ANYA, "/end")
