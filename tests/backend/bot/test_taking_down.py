"""What an undo takes back is gone from the chats and from all that a player can read, and is never quoted."""

from dataclasses import replace

import pytest

from backend.store.campaign import log
from rules.engine.language.phrases import say
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.web.test_pictures import fetch, upload

WORD = "Вурдалак"


@pytest.fixture(params=["trepet", "farlands"])
async def club(club, request):
    await club.gather(request.param)
    for person in (GM, ANYA, BORIS):
        await club.whisper(person, "/start")
    return club


def chats(club):
    messages = (m for chat in (None, ANYA.id, BORIS.id) for m in club.bot_messages(chat))
    return repr([(message.text, message.buttons) for message in messages])


async def readable(club):
    routes = ("", "/log", f"/log?q={WORD}", "/catchup")
    found = [await club.get(person, route) for person in (ANYA, BORIS) for route in routes]
    found.append(await club.get(ANYA, f"/creatures/{club.creature('Ира').id}/history"))
    for person in (ANYA, BORIS):
        found.append(await (await club.call(person, "GET", "/chronicle?format=md")).text())
    return repr(found) + chats(club)


async def look_back(club):
    for command in ("/log", "/catchup", "/turn"):
        await club.say(BORIS, command)
        await club.whisper(ANYA, command)


async def journal_entry(club):
    await club.act(GM, "note", topic="place", title="Башня")
    return next(r.id for r in club.campaign.world.records.values() if r.kind == "note")


async def post(club):
    await club.whisper(ANYA, f"/say {WORD} идёт [[d6 {WORD}]] (({WORD}))\nGM: {WORD}")


async def scene(club):
    await club.act(GM, "scene", text=f"{WORD} у моста.\n1. Бить: {WORD}\n2. Бежать")


async def long_scene(club):
    await club.act(GM, "scene", text=f"{WORD} воет. " * 270)


async def whisper(club):
    await club.act(GM, "whisper", to=club.creature("Ира").id, text=f"Глеб — {WORD}")


async def secret(club):
    note = await journal_entry(club)
    await club.act(GM, "reveal_note", note=note)
    await club.act(GM, "edit_note", note=note, field="secret", value=f"Там живёт {WORD}")
    await club.act(GM, "reveal_note", note=note, part="secret")


async def quest(club):
    await club.whisper(GM, f"/quest {WORD} должен умереть")


async def hidden_post(club):
    await club.act(GM, "split_party", creatures=club.creature("Ира").id, secrecy="hidden")
    await club.act(GM, "say", text=f"{WORD} рядом")


@pytest.mark.parametrize("tell", [post, scene, long_scene, whisper, secret, quest, hidden_post])
async def test_undone_words_are_left_only_in_the_gms_log(club, tell):
    await tell(club)
    await look_back(club)
    assert WORD in chats(club)
    await club.restart()
    await club.act(GM, "undo")
    assert WORD not in await readable(club)
    await look_back(club)
    assert WORD not in await readable(club)
    assert WORD in repr(await club.get(GM, "/log"))


async def test_a_rollback_and_its_preview_in_the_group_quote_nothing(club):
    await club.act(GM, "say", text="Утро.")
    await secret(club)
    await scene(club)
    await club.press(ANYA, "Бить")
    await whisper(club)
    await club.say(GM, "/log")
    before = club.texts()
    await club.press(GM, "✏️ 1", club.bot_messages()[-1])
    await club.press(GM, "Откатить")
    assert "тайна из дневника" in club.said_since(before)
    assert WORD not in club.said_since(before)
    await club.press(GM, club.buttons()[0])
    assert "откатывает" in club.bot_messages()[-1].text
    assert WORD not in await readable(club)


async def test_a_player_takes_back_a_post_or_a_whisper(club):
    for command in (f"/say {WORD} идёт", f"/whisper Глеб: я {WORD}"):
        await club.whisper(ANYA, command)
        assert WORD in chats(club)
        await club.whisper(ANYA, "/oops")
        assert WORD not in await readable(club)


async def test_other_news_in_the_same_private_message_stays_and_so_do_a_posts_dice(club):
    await club.act(GM, "whisper", to=club.creature("Ира").id, text="Верь мне")
    await whisper(club)
    await club.act(GM, "undo")
    assert "Верь мне\n\nУбрано отменой." in "".join(club.texts(ANYA.id).values())
    await club.fix_dice(4)
    await post(club)
    await club.act(GM, "undo")
    lines = (await club.get(ANYA, "/log"))["entries"][1]["lines"]
    assert lines == ["Убрано: пост", "🎲 Ира · 1d6: [4] = 4", "Убрано: записка мастеру"]


async def test_a_page_that_showed_the_secret_goes_too(club):
    await secret(club)
    await club.say(BORIS, "/pages")
    await club.press(BORIS, "Дневник")
    assert WORD in club.keyboard().text
    await club.act(GM, "undo")
    assert WORD not in chats(club)


async def test_a_message_too_old_to_delete_is_rewritten(club):
    await scene(club)
    card = club.keyboard()
    await club.wait(72)
    await club.act(GM, "undo")
    assert (card.text, card.buttons) == ("Убрано отменой.", [])


async def test_words_that_have_not_gone_out_yet_never_do(club):
    with club.db.transaction():
        posted = club.table.act(club.campaign, GM.id, {"type": "scene", "text": WORD})
        club.table.act(posted.after, GM.id, {"type": "undo"})
    await club.settle()
    assert WORD not in repr([call.params for call in club.telegram.calls])


async def test_a_picture_goes_with_its_post_unless_another_shows_it(club):
    picture = (await upload(club, GM))[1]["id"]
    for _ in range(2):
        await club.act(GM, "say", pictures=[picture])
    await club.act(GM, "undo")
    assert (await fetch(club, ANYA, picture)).size == (200, 100)
    await club.act(GM, "undo")
    assert await fetch(club, ANYA, picture) == 404
    assert not [message for message in club.bot_messages() if message.photo]


async def test_an_open_app_is_sent_what_is_left_of_the_entry(club):
    await scene(club)
    entry = log.newest(club.db, club.campaign.row).id
    async with await club.socket(ANYA) as socket:
        await socket.receive_json()
        await club.act(GM, "undo")
        (notice,) = (await socket.receive_json())["entries"]
    assert [(each["id"], each["lines"]) for each in notice["withdrawn"]] == [(entry, ["Убрано: сцена"])]


async def test_a_creature_revealed_by_mistake_is_not_named_again(club):
    await club.act(GM, "npc", name=WORD, hidden=True)
    await club.act(GM, "hide", creature=club.creature(WORD).id, hidden=False)
    assert WORD in chats(club)
    await club.act(GM, "undo")
    assert WORD not in await readable(club)


async def test_a_notice_that_an_earlier_release_stored_no_longer_quotes(club):
    await secret(club)
    told = log.newest(club.db, club.campaign.row).events[0]
    await club.act(GM, "undo")
    notice = log.newest(club.db, club.campaign.row)
    quoting = told.but(phrase=say("undone", what=told.phrase))
    with club.db.transaction():
        log.reword(club.db, club.campaign.id, replace(notice, events=(quoting,)))
    assert (await club.get(ANYA, "/log"))["entries"][0]["lines"] == ["↩️ Мастер отменяет: тайна из дневника"]
