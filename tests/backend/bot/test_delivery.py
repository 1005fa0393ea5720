"""Updates apply once; messages arrive at least once, in order."""

from itertools import pairwise

from backend.bot.outgoing.messages import OutgoingMessage, length, pages, plain
from backend.bot.outgoing.send_limiter import SendLimiter
from tests.backend.club import ANYA, GM, Clock


async def test_an_edited_or_redelivered_roll_is_rolled_once(club):
    await club.gather()
    entries = club.log_length()
    message = club.telegram.say(ANYA, club.group, "/roll 1d20")
    await club.settle()
    await club.restart()
    club.telegram.redeliver(message)
    club.telegram.edit(message, "/roll 1d20 ")
    await club.settle()
    assert club.log_length() == entries + 1
    assert sum("1d20" in message.text for message in club.bot_messages()) == 1


async def test_what_was_not_sent_goes_out_after_a_restart(club):
    await club.gather()
    club.table.before_commit[0].__self__.outbox.wake = lambda chat_id: None
    club.table.act(club.campaign, ANYA.id, {"type": "roll", "expression": "1d12"})
    await club.restart()
    await club.settle()
    assert "1d12" in club.bot_messages()[-1].text


async def test_each_forum_topic_is_a_table_of_its_own(club):
    forum = club.telegram.add_group("Форум", forum=True)
    await club.say(GM, "/newgame trepet", forum, thread_id=5)
    assert "нет кампании" in await club.say(GM, "/sheet", forum, thread_id=6)
    await club.act(GM, "roll", expression="1d12")
    assert club.bot_messages(forum)[-1].thread_id == 5


async def test_a_busy_group_gets_at_most_twenty_messages_a_minute_and_no_long_stall():
    clock, times = Clock(), []
    pace = SendLimiter(clock, clock.sleep)
    for _ in range(200):
        while (wait := pace.wait(-1)) > 0:
            await clock.sleep(wait)
        pace.sent(-1)
        times.append(clock())
    assert min(later - earlier for earlier, later in zip(times, times[20:], strict=False)) > 60
    assert max(later - earlier for earlier, later in pairwise(times)) < 8
    assert times[-1] - times[0] < 200 / 15 * 60


def test_text_is_measured_and_cut_as_telegram_counts_it():
    assert length([plain("<🔥>")]) == 5
    assert plain("🔥" * 10, 6) == "🔥🔥…"
    assert [len(page) for page in pages(["a" * 3000, "b" * 800, "c" * 800])] == [3801, 800]


def test_a_waiting_message_keeps_the_keys_that_the_release_stored():
    stored = '{"errand":{"heard":{"text":"/say"},"name":"Аня","language":"ru","campaign_id":"c"},"slot":"s"}'
    outgoing = OutgoingMessage.model_validate_json(stored)
    assert (outgoing.fetch.incoming.text, outgoing.tracking_key) == ("/say", "s")
    assert outgoing.model_dump_json(exclude_defaults=True) == stored
