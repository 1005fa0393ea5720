"""A voice, a video, a sticker or a file is a post, and what no post can keep is answered."""

import io

import pytest
from PIL import Image

from backend.pictures import clips, uploads
from backend.sandbox import Media
from backend.store.campaign import log, pictures
from backend.table.export import importer
from rules.features.story.attached import attachment_of
from tests.backend.bot.test_formatting import gathered, shown, write
from tests.backend.bot.test_posting import newest, photo, story
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.store.exports import exported

VOICE = Media("voice", b"OggS" + bytes(100), seconds=75)
MP4 = b"\0\0\0\x18ftypisom" + bytes(100)


@pytest.fixture
async def club(club):
    return await gathered(club)


def webp():
    Image.new("RGBA", (64, 64), "red").save(body := io.BytesIO(), "WEBP")
    return body.getvalue()


async def attached(club, person=BORIS):
    return (await club.get(person, "/log"))["entries"][0].get("attachments", [])


async def fetch(club, person, path):
    response = await club.call(person, "GET", path)
    return response.status, response.content_type, await response.read()


def passed_on(club, chat=None):
    return [message.media["kind"] for message in club.bot_messages(chat) if message.media]


async def test_a_voice_answers_a_scene_and_is_served_to_the_party(club):
    await club.say(GM, "/scene Мост.")
    message = await write(club, ANYA, "", club.group, media=VOICE, reply_to=club.keyboard())
    assert (message.reaction, passed_on(club)) == ("✍", [])
    assert "✅ Ира" in club.keyboard().text
    (voice,) = await attached(club)
    assert (voice["kind"], voice["label"], voice["seconds"]) == ("voice", "🎤 Voice message 1:15", 75)
    assert await fetch(club, BORIS, f"/clips/{voice['id']}") == (200, "audio/ogg", VOICE.body)


@pytest.mark.parametrize(
    ("media", "kind", "has_clip"),
    [
        (Media("video", MP4, 3, thumbnail=photo()), "video", True),
        (Media("video_note", MP4, 3, thumbnail=photo()), "video", True),
        (Media("animation", MP4, 3, thumbnail=photo()), "video", True),
        (Media("audio", b"ID3" + bytes(9), 3, thumbnail=photo()), "audio", True),
        (Media("sticker", webp(), emoji="😀"), "sticker", False),
        (Media("sticker", b"\x1f\x8b", emoji="😀", thumbnail=webp()), "sticker", False),
    ],
)
async def test_each_kind_goes_from_the_private_chat_to_the_group_and_the_app(club, media, kind, has_clip):
    await club.whisper(ANYA, "/say")
    await write(club, ANYA, "", media=media)
    (view,) = await attached(club)
    assert (passed_on(club), view["kind"], bool(view["id"])) == ([media.kind], kind, has_clip)
    assert (await fetch(club, BORIS, f"/pictures/{view['thumbnail']}"))[:2] == (200, "image/jpeg")


@pytest.mark.parametrize("trouble", ["size", "room", "format", "fetch"])
async def test_a_clip_that_is_not_kept_is_still_a_post_and_its_sender_is_told_why(club, monkeypatch, trouble):
    bodies = {"size": MP4 + bytes(clips.LARGEST_MIB * 2**20), "format": b"<html>"}
    if trouble == "room":
        monkeypatch.setattr(uploads, "MOST_OF_USER", 0)
    if trouble == "fetch":
        club.telegram.fail_next("getFile", 400, "Bad Request: invalid file_id")
    await write(club, ANYA, "/say Смотри", media=Media("video", bodies.get(trouble, MP4), thumbnail=photo()))
    (view,) = await attached(club)
    assert (view["id"], bool(view["thumbnail"]), passed_on(club)) == ("", trouble != "room", ["video"])
    reason = {"size": "до 10 МБ", "room": "больше нельзя", "format": "только Ogg", "fetch": "не отдал"}
    assert reason[trouble] in shown(club, ANYA.id)
    assert "Смотри" in await story(club)


@pytest.mark.parametrize("caption", ["/whisper", "/say Мастеру: слушай"])
async def test_a_private_voice_reaches_only_its_readers(club, caption):
    await write(club, ANYA, caption, media=VOICE)
    (voice,) = await attached(club, GM)
    assert [passed_on(club, chat) for chat in (GM.id, BORIS.id, club.group)] == [["voice"], [], []]
    assert (await fetch(club, BORIS, f"/clips/{voice['id']}"))[0] == 404
    stolen = {"type": "say", "attachments": [{"kind": "voice", "clip": voice["id"]}]}
    assert (await club.post(BORIS, stolen))[1]["error"]["code"] == "picture-unknown"


async def test_a_whispered_picture_reaches_its_hearer_under_its_spoiler(club):
    await write(club, GM, "/whisper Ира: смотри", photo=photo(), blurred=True)
    assert [message.blurred for message in club.bot_messages(ANYA.id) if message.photo] == [True]
    assert not any(message.photo for chat in (BORIS.id, club.group) for message in club.bot_messages(chat))
    assert (await club.get(ANYA, "/log"))["entries"][0]["blurred"]


async def test_a_bare_voice_in_private_is_told_how_to_become_a_post(club):
    voice = await write(club, ANYA, "", media=VOICE)
    assert "ответьте на него командой /say" in club.bot_messages(ANYA.id)[-1].text
    await write(club, ANYA, "/say", reply_to=voice)
    line, passed = club.bot_messages()[-2:]
    assert (line.text, passed.media["kind"]) == ("💬 Ира:\n🎤 Голосовое 1:15", "voice")


async def test_an_undo_takes_a_voice_down(club):
    await write(club, ANYA, "/say", media=VOICE)
    (voice,) = await attached(club)
    await club.act(GM, "undo")
    assert (passed_on(club), (await fetch(club, BORIS, f"/clips/{voice['id']}"))[0]) == ([], 404)
    assert "Voice" not in await story(club)


async def test_a_voice_survives_an_export_and_its_import(club):
    await write(club, ANYA, "/say", media=VOICE)
    (voice,) = await attached(club)
    arrival = importer.bring_in(club.db, io.BytesIO(exported(club.db, club.campaign_id)), GM.id)
    entries = log.page(club.db, club.table.campaign(arrival.code).row, public=True)
    (clip,) = (found.clip for entry in entries for event in entry.events if (found := attachment_of(event)))
    assert clip != voice["id"]
    assert log.shows_picture(club.db, arrival.code, clip)
    assert pictures.body(club.db, clip) == VOICE.body


async def test_a_clip_is_no_picture(club):
    await write(club, ANYA, "/say", media=VOICE)
    (voice,) = await attached(club)
    assert (await fetch(club, ANYA, f"/pictures/{voice['id']}"))[0] == 404
    _, body = await club.post(ANYA, {"type": "say", "pictures": [voice["id"]]})
    assert body["error"]["code"] == "picture-unknown"


async def test_a_group_that_forbids_voices_still_gets_the_rest(club):
    club.expects_trouble = True
    club.telegram.chats.by_id[club.group].forbidden.append("voice notes")
    await write(club, ANYA, "/say Слушайте", media=VOICE)
    assert "смотрите в приложении" in shown(club)
    assert "Слушайте" in shown(club)
    assert "не даёт мне отправлять голосовые" in shown(club, GM.id)


async def test_a_picture_sent_as_a_file_is_a_picture_and_another_file_is_passed_on(club):
    await write(club, GM, "/say Карта", document=("dungeon.png", photo()))
    assert (len(newest(club).pictures), await attached(club)) == (1, [])
    await write(club, GM, "/say Письмо", document=("letter.pdf", b"%PDF"))
    assert [view["label"] for view in await attached(club)] == ["📎 File: letter.pdf"]
    assert [m.document_name for m in club.bot_messages() if m.document] == ["letter.pdf"]


@pytest.mark.parametrize("is_reply", [False, True])
async def test_an_album_of_files_with_its_caption_on_the_last_is_one_post(club, is_reply):
    await club.say(GM, "/scene Мост.")
    entries, how = club.log_length(), {"album": "a", "reply_to": club.keyboard() if is_reply else None}
    for colour in ("red", "green"):
        club.telegram.say(ANYA, club.group, "", document=(f"{colour}.png", photo(colour)), **how)
    await write(
        club, ANYA, "Карты" if is_reply else "/say Карты", club.group, document=("c.png", photo()), **how
    )
    assert (club.log_length(), len(newest(club).pictures)) == (entries + 1, 3)


async def test_an_album_may_mix_photos_and_videos(club):
    club.telegram.say(GM, club.group, "/say Руины", photo=photo(), album="a")
    await write(club, GM, "", club.group, media=Media("video", MP4), album="a")
    assert (len(newest(club).pictures), len(await attached(club))) == (1, 1)


@pytest.mark.parametrize(
    ("other", "answer"),
    [
        ({"dice": {"emoji": "🎲", "value": 6}}, "Кости Telegram не записываются"),
        ({"location": {"latitude": 1.0, "longitude": 2.0}}, "Такое я записать не могу"),
        ({"rich_message": {"blocks": [{"type": "anchor", "name": "a"}]}}, "Такое я записать не могу"),
    ],
)
async def test_what_no_post_can_keep_is_answered_only_if_it_was_meant_for_the_table(club, other, answer):
    await club.say(GM, "/scene Мост.")
    card, entries = club.keyboard(), club.log_length()
    assert await club.say(ANYA, "", other=other) == ""
    assert answer in await club.say(ANYA, "", other=other, reply_to=card)
    assert club.log_length() == entries
