"""Reminders, deadlines and standing orders, on a clock that the test controls."""

from datetime import UTC, datetime

from backend.bot.notices import reminders
from backend.table.deadlines.ticks import MOST_UNATTENDED
from tests.backend.club import ANYA, BORIS, GM

DAY = 24 * 3600


def noon(club):
    """Tomorrow's, in UTC."""
    club.clock.now = (club.clock.now // DAY + 1.5) * DAY


def hour_of(message):
    return datetime.fromtimestamp(message.date, UTC).hour


def up(club):
    return club.campaign.sight(club.campaign.viewer(GM.id)).current.name.ru


def last(club, text):
    return next(message for message in reversed(club.bot_messages()) if text in message.text)


async def test_three_days_of_a_scene_and_a_fight_with_one_absent_player(club):
    noon(club)
    began = club.clock.now
    await club.gather()
    await club.whisper(BORIS, "/start")
    # His night, from 23:00 to 8:00, is from 18:00 to 3:00 by the table's clock.
    await club.act(BORIS, "time_zone", value="+5")
    await club.act(BORIS, "standing_order", value="defend")
    await club.say(GM, "/pace напоминание 8ч")
    await club.say(GM, "/pace срок 1д")
    await club.say(GM, "/scene На дороге стоит манекен.\n1. Напасть\n2. Обойти")

    await club.wait(2)
    await club.press(ANYA, "Напасть")
    assert await club.wait(12) == ""
    await club.restart()
    assert "Boris" in await club.wait(2)
    assert hour_of(last(club, "⏰")) == 3
    assert "waiting for 15 h" in club.bot_messages(BORIS.id)[-1].text
    assert "Ваше слово" in await club.wait(9)
    assert (hour_of(last(club, "Ваше слово")), "Глеб — пропуск" in club.keyboard().text) == (12, True)

    await club.say(GM, "/npc Манекен")
    club.chance.script.extend([8, 5, 1])
    await club.say(GM, "/fight")
    await club.wait(6)
    await club.say(ANYA, "/end")
    # That was at 19:00, so a day later he is asleep, and has until an hour after he wakes.
    assert "04:00 UTC" in club.keyboard().text
    await club.wait(32)
    assert up(club) == "Глеб"
    assert "Глеб по приказу уходит в защиту" in await club.wait(2)
    assert (up(club), hour_of(last(club, "по приказу"))) == ("Манекен", 4)
    assert "Defending" in str((await club.get(BORIS))["characters"][0]["statuses"])

    await club.say(GM, "/undo")
    assert (up(club), (await club.get(BORIS))["characters"][0]["statuses"]) == ("Глеб", [])
    await club.wait(7)
    assert up(club) == "Глеб"
    assert "манекен" in await club.whisper(BORIS, "/catchup")
    await club.whisper(BORIS, "/end")
    assert (up(club), round((club.clock.now - began) / 3600)) == ("Манекен", 72)
    assert sum(text.startswith("⏰ Boris") for text in club.texts().values()) == 2


async def test_after_downtime_there_is_one_reminder_and_time_to_answer(club):
    await club.start_fight()
    await club.act(GM, "table_pace", setting="order", value="hold")
    await club.say(GM, "/pace напоминание 1ч")
    await club.say(GM, "/pace срок 2ч")
    await club.stop()
    club.clock.now += 5 * DAY
    await club.restart()
    before = len(club.bot_messages())
    for _ in range(5):
        reminders.tick(club.services)
    await club.settle()
    assert (len(club.bot_messages()) - before, up(club)) == (1, "Ира")
    await club.wait(1.1)
    assert up(club) == "Глеб"


async def test_a_pause_stops_the_clock_and_resuming_starts_it_afresh(club):
    await club.start_fight()
    await club.say(GM, "/pace срок 2ч")
    await club.wait(1.5)
    await club.say(GM, "/pause")
    assert await club.wait(50) == ""
    assert "Пауза" in await club.say(ANYA, "/turn")
    await club.say(GM, "/pause")
    assert await club.wait(1.5) == ""
    assert "Аня не отвечает" in await club.wait(1)
    overdue = club.keyboard()
    assert await club.wait(50) == ""
    assert await club.press(BORIS, "Не ждать", overdue)
    await club.press(GM, "Не ждать", overdue)
    await club.press(GM, "Ничего не делать")
    assert up(club) == "Глеб"


async def test_the_table_does_not_wait_for_one_who_is_away(club):
    await club.start_fight()
    await club.act(BORIS, "standing_order", value="hold")
    assert "в отлучке: 2 д" in await club.say(BORIS, "/away 2д")
    await club.say(ANYA, "/end")
    assert "Глеб по приказу пропускает ход" in await club.wait(0.1)
    await club.say(GM, "/undo")
    await club.wait(0.5)
    assert up(club) == "Глеб"
    assert "снова за столом" in await club.say(BORIS, "/away off")
    assert await club.wait(100) == ""


async def test_a_game_that_nobody_attends_stops_playing_itself(club):
    await club.gather()
    await club.act(GM, "table_pace", setting="order", value="hold")
    await club.say(GM, "/pace срок 1ч")
    await club.say(GM, "/fight")
    club.table.before_commit.clear()
    entries = club.log_length()
    assert "не отвечает" in await club.wait(1000)
    assert club.log_length() == entries + MOST_UNATTENDED


async def test_a_reminder_hours_later_arrives_in_its_topic(club):
    forum = club.group = club.telegram.add_group("Форум", forum=True)
    await club.say(GM, "/newgame farlands", thread_id=6)
    for person, command in (
        (GM, "/newgame trepet"),
        (ANYA, "/join Ира"),
        (GM, "/pace напоминание 6ч"),
        (GM, "/scene Мост."),
    ):
        await club.say(person, command, thread_id=5)
    await club.restart()
    assert "⏰ Аня" in await club.wait(7)
    assert club.bot_messages(forum)[-1].thread_id == 5


async def test_a_faulty_setting_names_its_cause(club):
    await club.gather()
    for fields, code in (
        ({"type": "table_pace", "setting": "deadline", "value": "завтра"}, "span-unreadable"),
        ({"type": "table_pace", "setting": "deadline", "value": "1m"}, "pace-too-short"),
        ({"type": "quiet_hours", "value": "9-8"}, "quiet-too-long"),
        ({"type": "quiet_hours", "value": "25-3"}, "quiet-unreadable"),
        ({"type": "away", "span": "off"}, "not-away"),
    ):
        assert (await club.post(GM, fields))[1]["error"]["code"] == code
