"""The story as passages: who speaks, with which face, and what each reader is told."""

import json

import pytest

from backend.table.history import story_pages
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.web.test_pictures import upload


async def story(club, person, query=""):
    return (await club.get(person, f"/story{query}"))["passages"]


async def last(club, person):
    return (await story(club, person))[-1]


async def may_fetch(club, person, picture):
    return (await club.call(person, "GET", f"/pictures/{picture}")).status == 200


async def npc_with_a_face(club, name):
    await club.act(GM, "npc", name=name)
    picture = (await upload(club, GM))[1]["id"]
    await club.act(GM, "portrait", actor=club.creature(name).id, picture=picture)
    return club.creature(name).id, picture


async def test_the_story_is_scenes_and_posts_with_the_mechanics_between(club):
    await club.gather()
    await club.act(GM, "scene", text="Мост горит.\n1. Бежать\n2. Тушить\nПроверка: d20")
    await club.act(ANYA, "roll", expression="d6")
    await club.act(GM, "roll", expression="d8")
    await club.fix_dice(17)
    spans = [{"style": "bold", "start": 0, "end": 3}]
    await club.act(ANYA, "say", text="<b> бегу [[d20]] ((я с работы))", spans=spans, note="с ключом")
    scene, *between, post = (await story(club, ANYA))[1:]
    assert (scene["kind"], scene["html"]) == ("scene", "Мост горит.")
    assert (scene["choices"], scene["check"]) == (["Бежать", "Тушить"], "d20")
    assert [len(run["entries"]) for run in between] == [2]
    assert ["Ира" in line for line in between[0]["gist"]] == [True, False]
    assert "Мастер" in between[0]["gist"][1]
    assert post["html"] == "<b>&lt;b&gt;</b> бегу [🎲 1d20 = 17]"
    assert (post["speaker"]["name"], post["aside"], post["note"]) == ("Ира", "я с работы", "с ключом")
    assert len(post["dice"]) == 1
    assert "с ключом" not in json.dumps(await story(club, BORIS), ensure_ascii=False)


async def test_a_whisper_names_its_hearers_and_reaches_nobody_else(club):
    await club.gather()
    await club.act(GM, "whisper", to=club.creature("Ира").id, text="За тобой следят")
    whisper = await last(club, ANYA)
    assert (whisper["html"], whisper["audience"], whisper["secret"]) == ("За тобой следят", "Ира", True)
    assert [passage["kind"] for passage in await story(club, BORIS)] == ["mechanics"]


async def test_a_speaker_who_is_only_named_has_the_portrait_of_that_name(club):
    await club.gather()
    _, picture = await npc_with_a_face(club, "Трактирщик")
    await club.act(GM, "say", speaker="трактирщик", text="Закрыто!")
    assert (await last(club, ANYA))["speaker"]["portrait"] == picture
    await club.act(GM, "say", text="Дверь хлопает.")
    assert (await last(club, ANYA))["speaker"] is None


async def test_the_journal_gives_a_face_once_the_party_knows_the_entry(club):
    await club.gather()
    picture = (await upload(club, GM))[1]["id"]
    await club.act(GM, "note", topic="person", title="Мельник", picture=picture)
    await club.act(GM, "say", speaker="Мельник", text="Муки нет.")
    assert (await last(club, GM))["speaker"]["portrait"] == picture
    assert picture not in json.dumps(await story(club, ANYA))
    assert "Мельник" in [voice["label"] for voice in (await club.get(GM, "/screens/voices"))["speakers"]]
    note = next(record for record in club.campaign.world.records.values() if record.kind == "note")
    await club.act(GM, "reveal_note", note=note.id, part="entry")
    assert (await story(club, ANYA))[-2]["speaker"]["portrait"] == picture


@pytest.mark.parametrize("by_name", [False, True])
async def test_a_hidden_speakers_portrait_stays_on_the_server(club, by_name):
    await club.gather()
    spy, picture = await npc_with_a_face(club, "Лазутчик")
    await club.act(GM, "hide", creature=spy)
    await club.act(GM, "say", speaker="Лазутчик" if by_name else spy, text="Стой!")
    assert (await last(club, GM))["speaker"]["portrait"] == picture
    told = await story(club, ANYA)
    assert picture not in json.dumps(told)
    assert (told[-1]["speaker"]["name"] == "Лазутчик", told[-1]["speaker"]["side"]) == (by_name, "unknown")
    assert not await may_fetch(club, ANYA, picture)


async def test_an_undone_post_leaves_only_a_trace_in_the_working(club):
    await club.gather()
    await club.act(ANYA, "say", text="Краду ключ")
    await club.act(GM, "undo")
    (run,) = await story(club, BORIS)
    assert "ключ" not in json.dumps(run, ensure_ascii=False)
    assert [entry["undone"] for entry in run["entries"][-2:]] == [True, False]


async def test_the_unread_part_follows_the_bookmark_and_the_readers_own_post(club):
    async def unread():
        return [passage.get("html") for passage in await story(club, ANYA) if passage["unread"]]

    await club.gather()
    await club.act(GM, "say", text="Раз")
    await club.act(ANYA, "say", text="Два")
    assert await unread() == []
    for text in ("Три", "Четыре"):
        await club.act(GM, "say", text=text)
    assert await unread() == ["Три", "Четыре"]
    *_, first, _, third, _ = await story(club, ANYA)
    for entry in (third["id"], first["id"], "no such entry"):
        assert (await club.request(ANYA, "POST", "/screens/bookmark", json={"entry": entry}))[0] == 200
        assert await unread() == ["Четыре"]


async def test_pages_join_with_nothing_lost_and_can_be_asked_for_again(club, monkeypatch):
    monkeypatch.setattr(story_pages, "LONGEST_PAGE", 3)
    await club.gather()
    for number in range(5):
        await club.act(GM, "say", text=f"Пост {number}")
    newer = await club.get(ANYA, "/story")
    older = await story(club, ANYA, f"?before={newer['next']}")
    assert [passage["html"] for passage in older[1:] + newer["passages"]] == [f"Пост {n}" for n in range(5)]
    assert await story(club, ANYA, f"?since={newer['passages'][1]['id']}") == newer["passages"][1:]
    assert [passage["html"] for passage in await story(club, ANYA, "?q=пост 3")] == ["Пост 3"]


async def test_a_post_keeps_the_portrait_of_a_speaker_who_has_left(club):
    await club.gather()
    guest, picture = await npc_with_a_face(club, "Гость")
    await club.act(GM, "say", speaker=guest, text="Прощайте.")
    post = await last(club, ANYA)
    await club.act(GM, "remove", creature=guest)
    assert (await story(club, ANYA))[-2]["speaker"]["portrait"] == picture
    assert await may_fetch(club, ANYA, picture)
    await club.act(GM, "undo", entry=post["id"])
    assert not await may_fetch(club, ANYA, picture)


async def test_a_whisper_goes_under_the_name_that_its_hearer_may_know(club):
    await club.gather()
    spy, picture = await npc_with_a_face(club, "Лазутчик")
    await club.act(GM, "hide", creature=spy)
    await club.act(GM, "whisper", to=club.creature("Ира").id, speaker=spy, text="Тсс", note="Он врёт")
    told = json.dumps(await last(club, ANYA), ensure_ascii=False)
    assert [each in told for each in ("Тсс", "Лазутчик", "врёт", picture)] == [True, False, False, False]
    forged = {"type": "whisper", "speaker": club.creature("Глеб").id, "text": "Это я"}
    assert (await club.post(ANYA, forged))[0] == 403


async def test_a_posts_dice_leave_out_a_spoilers_roll_and_mark_a_notes(club):
    await club.gather()
    club.chance.script += [3, 17, 5]
    spoiler = {"style": "spoiler", "start": 12, "end": 19}
    await club.act(ANYA, "say", text="Бегу [[d4]] [[d20]]", spans=[spoiler], note="Прячу [[d6]]")
    assert (await story(club, ANYA))[-1]["dice"] == ["🎲 Ира · 1d4: [3] = 3", "🔒 🎲 Ира · 1d6: [5] = 5"]
    assert (await story(club, BORIS))[-1]["dice"] == ["🎲 Ира · 1d4: [3] = 3"]


@pytest.mark.parametrize(
    ("text", "title", "html"),
    [("Брод & мост\nРека вздулась.", "Брод & мост", "Река вздулась."), ("Тихо.\nНочь.", "", "Тихо.\nНочь.")],
)
async def test_a_scenes_heading_is_its_title(club, text, title, html):
    await club.gather()
    await club.act(GM, "scene", text=text)
    scene = await last(club, ANYA)
    assert (scene["title"], scene["html"]) == (title, html)
