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
    await club.press(BORIS, "Сделать планом", club.bot_messages()[-1])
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
        ("attack; move G5", "остался вопрос"),
        ("attack Манекен; attack Манекен", "Уже в плане"),
        ("Ира defend", "Ира"),
        ("off", "плана нет"),
        ("; ;", "Частей в плане"),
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
    await club.whisper(GM, "/plan Манекен end")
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
