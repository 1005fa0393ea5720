"""Posts with no command, the story place, the mechanics topic and the scene's card."""

import pytest

from backend.store.campaign import log
from backend.table import pages
from content.wording import Reader
from tests.backend.bot.test_posting import newest, photo, send, story
from tests.backend.bot.test_readers import hide
from tests.backend.bot.test_split_party import split
from tests.backend.club import ANYA, BORIS, GM, OWNER, STRANGER

STORY, MECHANICS = 105, 106
HINT = "Назначьте меня администратором"


@pytest.fixture
async def party(club):
    club.telegram.privacy_mode = False
    await club.gather()
    return club


@pytest.fixture
async def forum(club):
    """A campaign in one topic of a forum."""
    club.telegram.privacy_mode = False
    club.group = club.telegram.add_group("Форум", forum=True, owner=OWNER)
    for person, text in ((GM, "/newgame farlands"), (ANYA, "/join Ира"), (GM, "/npc Манекен")):
        await club.say(person, text, thread_id=STORY)
    return club


def said_in(club, thread_id):
    return "\n".join(m.text for m in club.bot_messages() if m.thread_id == thread_id)


def turn_of(club):
    told = (event.phrase.values for event in newest(club).events if event.phrase.code == "post-turn")
    return next(((club.campaign.group_reader(each["who"]), each["round"]) for each in told), None)


async def test_a_scene_typed_in_the_group_gets_only_a_short_card(party):
    before = party.texts()
    scene = await send(party, GM, "/scene Мост скрипит.\n1. Перейти\n2. Искать брод")
    (card,) = (m for m in party.bot_messages() if m.id not in before)
    assert ("Мост" in card.text, len(card.text.splitlines()) <= 4) == (False, True)
    assert [button.text for button in party.buttons()][:2] == ["1. Перейти", "2. Искать брод"]
    await party.say(ANYA, "/turn")
    assert (party.keyboard().reply_to, "Мост" in str(party.texts())) == (scene.id, False)
    await party.say(GM, "/scene Берег.")
    assert sum("Ответы на сцену" in text for text in party.texts().values()) == 1


@pytest.mark.parametrize("in_app", [True, False])
async def test_a_scene_from_elsewhere_is_sent_once(party, in_app):
    before, text = party.texts(), "Мост скрипит.\n1. Перейти\n2. Искать брод"
    await (party.act(GM, "scene", text=text) if in_app else party.whisper(GM, f"/scene {text}"))
    scene, card = (m for m in party.bot_messages() if m.id not in before)
    assert (scene.text, scene.buttons, "Мост" in card.text) == (f"🎬 {text}", [], False)
    assert (scene.silent, card.silent) == (False, True)
    await party.say(ANYA, "Иду.", reply_to=scene)
    assert "✅ Ира — пост" in card.text


async def test_a_reply_to_a_scene_or_any_post_is_a_post(party):
    scene = await send(party, GM, "/scene Мост.")
    first = await send(party, ANYA, "Ступаю на доски.", reply_to=scene)
    await party.say(BORIS, "Держу верёвку.", reply_to=first)
    await party.act(GM, "say", text="Доска трещит.")
    await party.say(ANYA, "Замираю.", reply_to=next(m for m in party.bot_messages() if "трещит" in m.text))
    await party.say(GM, "/say", reply_to=first)
    await send(party, GM, "/say Вот мост.", GM.id, photo=photo())
    await party.say(BORIS, "Смотрю вниз.", reply_to=next(m for m in party.bot_messages() if m.photo))
    told = await story(party)
    for line in ("Ира: Ступаю на доски.", "Глеб: Держу верёвку.", "Ира: Замираю.", "Глеб: Смотрю вниз."):
        assert line in told
    await party.say(ANYA, "/log")
    await party.say(BORIS, "болтовня", reply_to=party.bot_messages()[-1])
    assert "болтовня" not in await story(party)


async def test_a_reply_to_a_turn_card_describes_that_turn_even_later(club):
    await club.start_fight()
    card = club.keyboard()
    await club.say(ANYA, "Заношу клинок.", reply_to=card)
    assert (turn_of(club), club.keyboard()) == (("Ира", 1), card)
    await club.press(ANYA, "Конец хода", card)
    await club.restart()
    await club.say(BORIS, "Поднимаю щит.", reply_to=club.keyboard())
    assert turn_of(club) == ("Глеб", 1)
    await club.press(BORIS, "Конец хода")
    await club.say(GM, "Манекен скрипит.", reply_to=club.keyboard())
    assert turn_of(club) == ("Манекен", 1)
    await club.say(ANYA, "И опускаю его.", reply_to=card)
    assert turn_of(club) == ("Ира", 1)
    posts = [each["html"] for each in (await club.get(BORIS, "/story"))["passages"] if each["kind"] == "post"]
    assert posts == ["Заношу клинок.", "И опускаю его.", "Поднимаю щит.", "Манекен скрипит."]


async def test_a_reply_to_an_earlier_fights_card_is_no_part_of_this_fight(club):
    await club.start_fight()
    old = club.keyboard()
    await club.press(ANYA, "Конец хода", old)
    await club.say(GM, "/endfight")
    await club.fix_dice(8, 5, 1)
    await club.say(GM, "/fight")
    card = club.keyboard()
    await club.say(ANYA, "Вспоминаю тот бой.", reply_to=old)
    assert (newest(club).action, turn_of(club)) == ("say", None)
    await club.say(ANYA, "Заношу клинок.", reply_to=card)
    assert turn_of(club) == ("Ира", 1)


async def test_a_reply_to_a_card_that_enemies_share_describes_its_latest_turn(club):
    await club.gather()
    for name in ("Манекен", "Чучело"):
        await club.say(GM, f"/npc {name}")
    await club.fix_dice(8, 8, 2, 1)
    await club.say(GM, "/fight")
    for _ in range(2):
        await club.act(GM, "end")
    card = club.keyboard()
    await club.press(GM, "Конец хода", card)
    await club.say(GM, "Солома шуршит.", reply_to=card)
    assert (club.keyboard(), turn_of(club)) == (card, ("Чучело", 1))


async def test_a_reply_to_a_cards_question_answers_it_and_anothers_is_a_post(club):
    await club.start_fight()
    card = club.keyboard()
    await club.press(ANYA, "Ещё", card)
    await club.press(ANYA, "Другое", card)
    await club.say(BORIS, "Гляжу с опаской.", reply_to=card)
    assert (newest(club).action, turn_of(club)) == ("say", ("Ира", 1))
    await club.say(ANYA, "Бросаю песок в глаза", reply_to=card)
    assert newest(club).action == "improvise"


async def test_the_gms_reply_is_written_in_the_group_that_it_answers(club):
    club.telegram.privacy_mode = False
    await split(club, "open")
    post = await send(club, ANYA, "/say Жду у моста.")
    await club.say(GM, "Мост молчит.", reply_to=post)
    assert (newest(club).user_id, newest(club).events[0].scene) == (GM.id, club.creature("Ира").scene)


async def test_a_hidden_player_is_sent_to_the_private_chat(party):
    await party.say(GM, "/story on")
    await hide(party, "Глеб")
    entries = party.log_length()
    assert ("втайне" in await party.say(BORIS, "Крадусь."), party.log_length()) == (True, entries)


async def test_an_answer_to_a_menu_of_an_ended_campaign_gets_the_reason(party):
    await party.say(ANYA, "/say")
    menu = party.keyboard()
    await party.say(GM, "/endgame")
    await party.press(GM, party.buttons()[0])
    assert await party.say(BORIS, "что это?", reply_to=menu) == ""
    assert party.campaign.group_reader.say("campaign-closed") in await party.say(ANYA, "Иду.", reply_to=menu)


async def test_a_gm_with_two_campaigns_says_whose_mechanics_move(forum):
    first = forum.campaign_id
    await forum.say(GM, "/newgame trepet", thread_id=107)
    await forum.say(GM, "/mechanics", thread_id=MECHANICS)
    await forum.press(GM, "Дальние")
    assert forum.table.campaign(first).row.settings.mechanics_topic == MECHANICS


async def test_in_a_story_place_all_but_an_aside_is_a_post(party):
    assert "мастер" in (await party.say(ANYA, "/story on")).lower()
    assert "каждое сообщение" in await party.say(GM, "/story вкл")
    assert (await send(party, ANYA, "Иду к огню.")).reaction == "✍"
    await party.say(GM, "Трактирщик: Закрыто!")
    entries = party.log_length()
    assert await party.say(BORIS, "((болтовня))") == await party.say(STRANGER, "((болтовня))") == ""
    party.telegram.say(BORIS, party.group, "((болтовня))", photo=photo(), album="a")
    await party.say(BORIS, "", photo=photo("blue"), album="a")
    assert party.log_length() == entries
    assert "💬 Ира: Иду к огню.\n💬 Трактирщик: Закрыто!" in await story(party)
    await party.act(GM, "story_place", enabled=False)
    await party.say(ANYA, "болтовня")
    assert "болтовня" not in await story(party)


async def test_a_post_that_cannot_be_kept_is_answered_with_the_reason(party):
    await party.say(GM, "/story on")
    scene = await send(party, GM, "/scene Мост.")
    entries = party.log_length()
    assert "/join" in await party.say(STRANGER, "А я лечу.")
    assert "анонимность" in await party.say(GM, "Гремит гром.", anonymous=True)
    before = party.texts()
    for colour in ("red", "blue"):
        await party.say(STRANGER, "", photo=photo(colour), album="a")
    assert party.said_since(before).count("Не записано") == 1
    assert party.log_length() == entries
    await party.say(GM, "/endgame")
    await party.press(GM, party.buttons()[0])
    assert "закончена" in await party.say(ANYA, "Иду.", reply_to=scene)
    assert await party.say(ANYA, "болтовня") == ""


async def test_privacy_mode_is_explained_once_and_only_where_it_applies(club):
    await club.gather()
    assert HINT in await club.say(GM, "/scene Мост.")
    forgotten = await send(club, ANYA, "Иду.")
    await club.restart()
    assert HINT not in await club.say(ANYA, "/say", reply_to=forgotten) + await club.say(GM, "/scene Берег.")
    assert HINT in await club.say(GM, "/story on")
    await club.say(GM, "/story off")
    club.telegram.members.promote_bot(GM, club.group)
    assert HINT not in await club.say(GM, "/story on")


async def test_the_mechanics_go_to_their_topic_and_the_story_stays(forum):
    await forum.say(ANYA, "/mechanics", thread_id=MECHANICS)
    assert forum.campaign.row.settings.mechanics_topic is None
    assert f"«Topic {MECHANICS}»" in await forum.say(GM, "/mechanics", thread_id=MECHANICS)
    await forum.say(GM, "/story on", thread_id=MECHANICS)
    await forum.act(GM, "scene", text="Мост скрипит.")
    roll = await send(forum, ANYA, "/r d6 удача", thread_id=STORY)
    assert (roll.reaction, "удача" in said_in(forum, MECHANICS)) == ("👌", True)
    await forum.say(ANYA, "болтовня", thread_id=MECHANICS)
    assert "тему с историей" in await forum.say(GM, "/scene Берег.", thread_id=MECHANICS)
    await forum.fix_dice(8, 1)
    await forum.say(GM, "/fight", thread_id=STORY)
    card = forum.keyboard()
    await forum.say(ANYA, "Заношу клинок.", thread_id=MECHANICS, reply_to=card)
    told = said_in(forum, STORY)
    assert (card.thread_id, told.count("Мост скрипит"), told.count("Заношу клинок")) == (MECHANICS, 1, 1)
    assert ("удача" in told, "каждое сообщение" in told, "болтовня" in await story(forum, GM)) == (
        False,
        True,
        False,
    )
    await forum.press(ANYA, "Конец хода", card)
    await forum.say(GM, "/mechanics off", thread_id=STORY)
    assert forum.keyboard().thread_id == STORY
    assert "Здесь нет кампании" in await forum.say(ANYA, "/turn", thread_id=MECHANICS)


async def test_the_app_offers_the_topics_that_the_bot_has_met(forum):
    await forum.say(ANYA, "привет", thread_id=MECHANICS)
    await forum.say(STRANGER, "/newgame trepet", thread_id=107)
    page = str(
        pages.page(pages.sight_of(forum.table, forum.campaign, GM.id), None, "table-chat", Reader("ru"))
    )
    assert [name in page for name in ("topic-general", "Topic 106", "Topic 105", "Topic 107")] == [
        True,
        True,
        False,
        False,
    ]
    for value, code in (("107", "topic-taken"), ("105", "topic-unknown"), ("9" * 30, "topic-unknown")):
        assert code in str(await forum.post(GM, {"type": "mechanics_topic", "value": value}))
    await forum.act(GM, "mechanics_topic", value="0")
    await forum.act(ANYA, "roll", expression="d6")
    assert "d6" in said_in(forum, None)
    await forum.say(OWNER, "/newgame trepet")
    assert forum.db.value("SELECT count(*) FROM campaigns") == 2


async def test_a_deleted_mechanics_topic_loses_nothing(forum):
    await forum.say(GM, "/mechanics", thread_id=MECHANICS)
    await forum.say(GM, "/fight", thread_id=MECHANICS)
    forum.telegram.chats.by_id[forum.group].threads.remove(MECHANICS)
    await forum.say(ANYA, "/r d6 удача", thread_id=STORY)
    told = said_in(forum, STORY)
    assert (told.count("удача"), told.count("закрыта или удалена"), forum.keyboard().thread_id) == (
        1,
        1,
        STORY,
    )
    assert log.newest(forum.db, forum.campaign.row).action == "mechanics_topic"


async def test_a_move_leaves_the_places_settings_behind(forum):
    await forum.say(GM, "/mechanics", thread_id=MECHANICS)
    await forum.say(GM, "/story on", thread_id=STORY)
    await forum.say(GM, "/movehere", thread_id=MECHANICS)
    await forum.press(GM, forum.buttons()[0])
    await forum.restart()
    row = forum.campaign.row
    assert (row.thread_id, row.settings.story_place, row.settings.mechanics_topic) == (MECHANICS, False, None)


async def test_a_message_that_opens_with_two_slashes_is_chatter(party):
    await party.say(GM, "/story вкл")
    logged = party.log_length()
    for text in ("// буду через час", "//brb"):
        assert await party.say(ANYA, text) == ""
    assert party.log_length() == logged
    await party.say(ANYA, "Читаю надпись: https://example.org // и иду дальше")
    assert party.log_length() == logged + 1
