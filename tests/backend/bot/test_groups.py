"""What real groups do to a bot."""

import pytest

from backend.bot.outgoing.messages import OutgoingMessage
from tests.backend.club import ANYA, BORIS, GM, STRANGER


async def test_on_joining_a_group_it_says_in_three_lines_how_to_begin(club):
    club.telegram.members.add_bot(BORIS, club.group)
    await club.settle()
    (greeting,) = club.bot_messages()
    assert [len(greeting.text.split("\n")), "The GM sends /newgame" in greeting.text] == [3, True]


async def test_removed_and_added_back_it_goes_on_where_it_was(club):
    await club.start_fight()
    await club.act(GM, "table_pace", setting="order", value="hold")
    await club.say(GM, "/pace срок 2ч")
    club.telegram.members.remove_bot(GM, club.group)
    await club.act(ANYA, "end")
    assert await club.wait(100) == ""
    club.telegram.members.add_bot(GM, club.group)
    await club.settle()
    assert "снова здесь" in club.bot_messages()[-2].text
    assert "ходит Глеб" in club.keyboard().text
    assert await club.wait(1) == ""
    assert await club.press(BORIS, "Конец хода") == ""


async def test_a_scene_follows_its_group_into_a_supergroup(club):
    await club.gather()
    await club.say(GM, "/scene Мост.")
    club.group = club.telegram.members.migrate(club.group)
    await club.settle()
    (card,) = club.bot_messages()
    assert "Ира — пост" in await club.say(ANYA, "Иду.", reply_to=card)


async def test_an_anonymous_admin_starts_a_game_by_button_as_themselves(club):
    await club.say(GM, "/newgame trepet", anonymous=True)
    await club.press(GM, "Трепет: с чистого")
    assert list(club.campaign.members) == [GM.id]
    assert "анонимность" in await club.say(GM, "/scene Мост.", anonymous=True)


async def test_one_person_in_two_campaigns_acts_in_the_one_that_they_chose(club):
    await club.gather()
    first, second = club.campaign, club.telegram.add_group("Другая")
    await club.say(BORIS, "/newgame trepet", second)
    await club.say(ANYA, "/join Вереск", second)
    assert "Trepet" in await club.whisper(ANYA, "/say Раз.")
    await club.whisper(ANYA, f"/start {first.id}")
    await club.whisper(ANYA, "/say Два.")
    assert (club.bot_messages(second)[-1].text, club.bot_messages()[-1].text) == (
        "💬 Вереск: Раз.",
        "💬 Ира: Два.",
    )


@pytest.mark.filterwarnings("ignore:Detected unknown update type")
async def test_an_update_that_cannot_be_read_stalls_nothing(club):
    club.expects_trouble = True
    club.telegram.updates.push("message", {"message_id": "of a newer kind"})
    assert "1d6" in await club.say(ANYA, "/r d6")


async def test_the_link_that_adds_it_brings_one_greeting(club):
    club.telegram.members.add_bot(GM, club.group)
    await club.say(GM, "/start@kostyor_sandbox_bot added")
    assert ["/newgame" in message.text for message in club.bot_messages()] == [True]
    await club.gather()
    assert "/newgame" not in await club.say(GM, "/start")


@pytest.mark.parametrize("joins_first", [False, True])
async def test_a_running_game_is_not_greeted_as_new_in_its_supergroup(club, joins_first):
    await club.start_fight()
    club.group = club.telegram.members.migrate(club.group, joins_first=joins_first)
    await club.settle()
    assert ["ходит Ира" in message.text for message in club.bot_messages()] == [True]


async def test_an_edit_that_waits_through_an_upgrade_rewrites_no_other_message(club):
    await club.start_fight()
    old = club.group
    club.group = club.telegram.members.migrate(old)
    await club.settle()
    (card,) = club.bot_messages()
    with club.db.transaction():
        club.services.outbox.post(old, OutgoingMessage(text="Отменено.", edit=card.id))
    await club.settle()
    assert ["ходит Ира" in card.text, club.bot_messages()[-1].text] == [True, "Отменено."]


@pytest.mark.parametrize("announce", [False, True])
async def test_one_who_leaves_a_large_group_loses_the_app(club, announce):
    await club.gather()
    club.telegram.chats.by_id[club.group].bot_is_admin = True
    entries = club.log_length()
    club.telegram.members.leave(BORIS, club.group, announce=announce)
    await club.settle()
    assert (await club.request(BORIS, "GET", ""))[0] == 404
    assert club.log_length() == entries + 1


async def test_other_bots_commands_get_no_answer(club):
    assert await club.say(GM, "/rol") == ""
    await club.gather()
    for command in ("/warn", "/ban Аня", "/kick", "/mute", "/stats", "/rules", "/pin", "/report"):
        assert await club.say(GM, command) == "", command
    assert await club.say(GM, "/warn", anonymous=True) == ""
    assert await club.say(STRANGER, "/atack") == ""


async def test_a_slip_in_one_of_its_own_commands_is_helped(club):
    await club.gather()
    assert "Может быть, /attack?" in await club.say(ANYA, "/atack")
    assert "Может быть, /help?" in await club.say(ANYA, "/hlep")
    assert "/help" in await club.say(ANYA, "/warn@kostyor_sandbox_bot")
    assert "/wear" not in await club.whisper(ANYA, "/warn")


@pytest.mark.parametrize("forum", [False, True])
async def test_a_new_bot_goes_on_with_the_old_ones_database(club, forum):
    club.group = club.telegram.add_group("Костёр", forum=forum)
    await club.start_fight()
    await club.whisper(ANYA, "/say Первая запись")
    await club.whisper(ANYA, "/roll d6")
    await club.stop()
    club.telegram.replace_bot()
    await club.restart()
    await club.settle()
    assert await club.press(ANYA, "Конец хода") == ""
    for _ in range(4):
        assert "1d8" in await club.whisper(ANYA, "/roll d8")
    for message in club.telegram.messages(ANYA.id):
        if not message.from_bot:
            club.telegram.edit(message, "Подмена")
    await club.settle()
    assert "Первая запись" in await club.say(GM, "/log")
    assert "attack" in [each["command"] for each in club.telegram.menus.shown(ANYA, club.group)]
