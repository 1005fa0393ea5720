"""Menus, refusals and receipts are seen only by whoever asked, where Telegram allows that."""

import pytest

from tests.backend.club import ANYA, BORIS, GM, OWNER


@pytest.fixture
async def admin(club):
    await club.gather()
    club.telegram.members.promote_bot(OWNER, club.group)
    await club.settle()
    return club


def last(club):
    return club.bot_messages()[-1]


def seen_by_all(club):
    return [message.text for message in club.bot_messages() if not message.only_for]


async def test_an_admin_bot_answers_only_the_asker(admin):
    before = seen_by_all(admin)
    for person, command in ((ANYA, "/fight"), (BORIS, "/sheet"), (GM, "/menu"), (GM, "/npc Манекен")):
        assert await admin.say(person, command)
        assert (last(admin).only_for, last(admin).silent) == (person.id, True)
    assert seen_by_all(admin) == before


async def test_what_is_for_the_table_stays_public(admin):
    for command in ("/join", "/roll d6", "/rule Укрытие", "/map"):
        await admin.say(ANYA, command)
        assert last(admin).only_for is None
    await admin.say(ANYA, "/fight", anonymous=True)
    assert last(admin).only_for is None


async def test_a_plain_member_answers_in_public_unless_asked_ephemerally(club):
    await club.gather()
    await club.say(ANYA, "/sheet")
    assert (last(club).only_for, last(club).silent) == (None, True)
    club.clock.now += 120
    await club.say(ANYA, "/sheet", ephemeral=True)
    assert last(club).only_for == ANYA.id
    await club.say(ANYA, "/inv", ephemeral=True)
    assert (last(club).only_for, last(club).text[0]) == (ANYA.id, "🎒")
    marked = {
        each["command"] for each in club.telegram.menus.shown(ANYA, club.group) if each.get("is_ephemeral")
    }
    assert "sheet" in marked
    assert marked.isdisjoint({"say", "roll", "whisper"})


@pytest.mark.parametrize(("late", "only_for"), [(0, ANYA.id), (16, None)])
async def test_a_plain_member_has_15_seconds_after_a_press(club, late, only_for):
    await club.gather()
    club.clock.now += 120
    club.telegram.press(ANYA, club.statuses()[0], "К игре")
    club.clock.now += late
    await club.settle()
    assert "Ира" in last(club).text
    assert last(club).only_for == only_for


async def test_a_menu_is_edited_in_place_and_outlives_its_window(club):
    await club.gather()
    club.clock.now += 120
    await club.say(ANYA, "/sheet", ephemeral=True)
    menu = last(club)
    club.clock.now += 600
    await club.press(ANYA, "Вещи", menu)
    assert last(club) is menu
    assert menu.text.startswith("🎒")


async def test_a_menu_that_has_vanished_is_sent_again(admin):
    await admin.say(ANYA, "/sheet")
    admin.telegram.press(ANYA, menu := last(admin), "Вещи")
    admin.telegram.delete(menu)
    await admin.settle()
    assert (last(admin).only_for, last(admin).text[0]) == (ANYA.id, "🎒")


async def test_an_id_that_telegram_uses_again_names_a_new_menu(admin):
    ids = set()
    for _ in range(2):
        admin.clock.now += 60
        await admin.say(ANYA, "/roll")
        ids.add((menu := last(admin)).ephemeral_id)
        count = admin.log_length()
        assert await admin.press(ANYA, menu.buttons[0][0], menu) == ""
        assert (admin.log_length(), last(admin).only_for) == (count + 1, None)
        admin.telegram.delete(menu)
    assert len(ids) == 1


async def test_words_typed_to_an_ephemeral_menu_reach_it_and_the_group(admin):
    await admin.say(ANYA, "/say")
    menu = last(admin)
    await admin.say(BORIS, "/say")
    await admin.say(ANYA, "Стучу в дверь.", reply_to=menu)
    assert "Ира" in seen_by_all(admin)[-1]
    assert "Стучу в дверь." in seen_by_all(admin)[-1]
    assert not menu.buttons


async def test_a_stray_ephemeral_reply_is_answered_and_never_published(admin):
    await admin.say(GM, "/scene Дверь заперта.")
    await admin.say(ANYA, "/sheet")
    count = admin.log_length()
    assert "видит только бот" in await admin.say(ANYA, "Я предатель", reply_to=last(admin))
    assert (admin.log_length(), last(admin).only_for) == (count, ANYA.id)


async def test_a_right_that_was_lost_unnoticed_costs_no_answer(admin):
    await admin.say(ANYA, "/sheet")
    admin.telegram.chats.by_id[admin.group].bot_is_admin = False
    assert "🎒" in await admin.say(ANYA, "/inv")
    assert (last(admin).only_for, last(admin).silent) == (None, True)


async def test_an_ephemeral_answer_knows_only_what_the_party_does(admin):
    await admin.whisper(GM, "/npc Тень hidden")
    for command in ("/log", "/turn", "/sheet"):
        assert "Тень" not in await admin.say(GM, command, ephemeral=True)


async def test_undone_words_leave_an_ephemeral_message_too(admin):
    await admin.act(ANYA, "say", text="Пароль — рыба.")
    await admin.say(BORIS, "/log")
    assert "рыба" in last(admin).text
    await admin.act(GM, "undo")
    assert all("рыба" not in message.text for message in admin.bot_messages())


async def test_the_group_hears_of_a_deletion_asked_for_in_an_ephemeral_menu(admin):
    await admin.say(GM, "/endgame")
    await admin.press(GM, "Удалить навсегда")
    await admin.press(GM, "Да, удалить всё")
    assert "удалена" in seen_by_all(admin)[-1]
    assert not any(message.only_for for message in admin.bot_messages())
    assert admin.statuses() == []
