"""Moving a campaign to another topic, another group, or a channel's comments."""

import pytest

from backend.bot.incoming import reception
from backend.bot.incoming.context import ChatContext
from backend.bot.outgoing.messages import OutgoingMessage
from backend.store.chat import cards
from backend.table.members import membership
from tests.backend.club import ANYA, BORIS, GM, OWNER, STRANGER
from tests.backend.process.site import until


@pytest.fixture
async def forum(club):
    """A fight in topic 5."""
    await club.start_fight()
    club.group = club.telegram.add_group("Форум", forum=True)
    await club.say(GM, "/movehere", thread_id=5)
    await club.press(GM, "Перенести сюда")
    return club.telegram.chats.by_id[club.group]


def with_buttons(club, chat):
    return [m for m in club.bot_messages(chat) if m.buttons]


async def test_a_campaign_moves_to_another_topic_with_its_card(club, forum):
    turn = club.keyboard()
    assert "Перенести кампанию" in await club.say(GM, "/movehere", thread_id=6)
    assert club.campaign.row.thread_id == 5
    await club.press(GM, "Перенести сюда")
    assert turn.buttons == []
    assert "переехала" in [m.text for m in club.bot_messages() if m.thread_id == 5][-1]
    assert await club.press(ANYA, "Конец хода") == ""
    assert (club.keyboard().thread_id, "ходит Глеб" in club.keyboard().text) == (6, True)


async def test_a_scene_is_posted_anew_and_answered_there(club, forum):
    await club.act(GM, "endfight")
    await club.say(GM, "/scene Мост.", thread_id=5)
    old = club.bot_messages()[-1]
    await club.say(GM, "/movehere", thread_id=6)
    await club.press(GM, "Перенести сюда")
    new = club.bot_messages()[-1]
    await club.say(ANYA, "Иду.", thread_id=6, reply_to=new)
    assert (old.buttons, new.thread_id, "Мост." in new.text, "Ира — пост" in new.text) == ([], 6, True, True)


async def test_with_topics_switched_off_a_button_brings_the_campaign_back(club, forum):
    forum.forum = False
    club.expects_trouble = True
    told = await club.say(ANYA, "/sheet")
    assert "/movehere" in told
    assert club.campaign.row.title in told
    assert "только её мастер" in await club.press(ANYA, "Перенести кампанию")
    await club.press(GM, "Перенести кампанию")
    # As when the answer comes too late to be ephemeral.
    club.keyboard().only_for = None
    assert await club.press(ANYA, "Перенести сюда") != ""
    await club.press(GM, "Перенести сюда")
    assert "Ира" in await club.say(ANYA, "/sheet")


async def test_a_taken_place_is_refused_also_if_it_is_taken_after_the_question(club, forum):
    assert "уже идёт" in await club.say(GM, "/movehere", thread_id=5)
    await club.say(GM, "/movehere", thread_id=6)
    question = club.keyboard()
    await club.say(OWNER, "/newgame trepet", thread_id=6)
    assert "уже идёт" in await club.press(GM, "Перенести сюда", question)
    assert club.campaign.row.thread_id == 5


async def test_a_gm_of_several_chooses_and_may_cancel(club, forum):
    await club.say(GM, "/newgame trepet", thread_id=6)
    await club.say(GM, "/newgame", thread_id=7)
    await club.press(GM, "Перенести кампанию")
    await club.press(GM, "Трепет")
    assert "«Трепет»" in club.keyboard().text
    await club.press(GM, "Отмена")
    assert club.campaign.row.thread_id == 6


@pytest.mark.parametrize(("answer", "status"), [("со всеми", 200), ("без них", 404)])
async def test_the_gm_decides_about_members_who_are_not_in_the_new_group(club, answer, status):
    await club.gather()
    old, club.group = club.group, club.telegram.add_group("Новая")
    club.telegram.members.leave(BORIS, club.group)
    club.telegram.members.add_bot(GM, club.group)
    await club.settle()
    await club.press(GM, "Перенести кампанию")
    assert "не вижу: Boris." in club.keyboard().text
    await club.press(GM, answer)
    club.telegram.members.leave(ANYA, old)
    await club.settle()
    assert [(await club.request(who, "GET", ""))[0] for who in (ANYA, BORIS)] == [200, status]
    assert club.campaign.row.chat_title == "Новая"
    assert "переехала в другую группу" in club.bot_messages(old)[-1].text
    assert "переехала" in await club.press(STRANGER, "Смотреть", club.bot_messages(old)[1])


async def test_a_campaign_whose_group_removed_the_bot_goes_on_elsewhere(club):
    await club.start_fight()
    club.telegram.members.remove_bot(OWNER, club.group)
    club.group = club.telegram.add_group("Новая")
    await club.say(GM, "/movehere")
    await club.press(GM, "Перенести сюда")
    assert not club.campaign.row.settings.bot_absent
    assert await club.press(ANYA, "Конец хода") == ""


async def test_what_waits_goes_along_and_an_edit_stays_with_its_message(club):
    await club.start_fight()
    old, new = club.group, club.telegram.add_group("Новая")
    await club.say(GM, "/movehere", new)
    question, first = club.keyboard(new), club.bot_messages()[0]
    wake, club.services.outbox.wake = (
        club.services.outbox.wake,
        lambda chat_id: chat_id == old or wake(chat_id),
    )
    assert (await club.send(ANYA, {"type": "say", "text": "Жду"}))[0] == 200
    await club.send(ANYA, {"type": "end"})
    with club.db.transaction():
        club.services.outbox.post(old, OutgoingMessage(text="Правка", edit=first.id))
    query = club.telegram.press(GM, question, "Перенести сюда")
    await until(lambda: query in club.telegram.answers)
    wake(old)
    await club.settle()
    assert first.text == "Правка"
    assert "💬 Ира: Жду" in club.texts(new).values()
    assert ["ходит Глеб" in m.text for m in with_buttons(club, new)] == [True]
    assert "ходит" not in "".join(m.text for m in with_buttons(club, old))


async def test_a_card_that_is_on_its_way_during_the_move_is_not_taken_for_the_new_one(club):
    await club.start_fight()
    old, new = club.group, club.telegram.add_group("Новая")
    await club.say(GM, "/movehere", new)
    question = club.keyboard(new)
    button = question.buttons[0][0]

    def move(message):
        if message.chat_id == old and "ходит Глеб" in message.text and club.campaign.row.chat_id == old:
            gm = membership.Person(GM.id, GM.first_name, "ru")
            operation, campaign_id, *answer = button.data.split(":")
            context = ChatContext(club.services, gm, "", new, 0, question.id, False, True, campaign_id)
            reception.handle_press(context, "1", operation, answer)

    club.telegram.chats.watchers.append(move)
    await club.act(ANYA, "end")
    assert cards.live(club.db, club.campaign_id).message_id == club.keyboard(new).id
    assert "ходит Глеб" in club.keyboard(new).text


async def test_a_game_that_begins_in_a_posts_comments_is_played_there(club):
    club.group = club.telegram.members.migrate(club.group)
    post = club.telegram.post_in_channel(club.group, "Набор в игру")
    await club.say(GM, "/newgame farlands demo", reply_to=post)
    await club.press(ANYA, club.buttons()[0])
    await club.say(GM, "/fight", reply_to=post)
    assert "1d6" in await club.say(ANYA, "/r d6", reply_to=club.keyboard())
    assert "Записать можно только" not in await club.say(ANYA, "/say", reply_to=post)
    assert {club.telegram.chats.first_of_replies(m).id for m in club.bot_messages()} == {post.id}


async def test_a_game_in_the_group_itself_still_hears_comments_and_can_move_into_them(club):
    club.group = club.telegram.members.migrate(club.group)
    await club.gather()
    post = club.telegram.post_in_channel(club.group, "Новости")
    assert "Ира" in await club.say(ANYA, "/sheet", reply_to=post)
    await club.say(GM, "/movehere", reply_to=post)
    await club.press(GM, "Перенести сюда")
    await club.act(ANYA, "roll", expression="d6")
    assert club.bot_messages()[-1].reply_to == post.id


async def test_the_place_that_a_campaign_has_left_says_so(club):
    await club.gather()
    await club.say(GM, "/scene Мост.")
    old, card = club.group, club.bot_messages()[-1]
    club.group = club.telegram.add_group("Новая")
    await club.say(GM, "/movehere")
    await club.press(GM, "Перенести сюда")
    assert "уже идёт здесь" in await club.say(GM, "/movehere")
    assert "переехала отсюда" in await club.say(ANYA, "Иду.", old, reply_to=card)
    assert "переехала отсюда" in await club.say(ANYA, "/turn", old)
    await club.say(OWNER, "/newgame trepet", old)
    await club.say(OWNER, "/endgame", old)
    await club.press(OWNER, club.buttons(old)[0], club.keyboard(old))
    assert "ещё нет кампании" in await club.say(ANYA, "/turn", old)
