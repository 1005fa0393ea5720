"""Scenes drafted ahead: kept for GMs alone, and posted whole."""

import json

import pytest

from rules.features.story import drafts, prepared_scenes
from tests.backend.club import ANYA, GM
from tests.backend.web.test_pictures import upload
from tests.backend.web.test_story import last, may_fetch


def drafted(club):
    return prepared_scenes.listed(club.campaign.sight(club.campaign.viewer(GM.id)), drafts=True)


async def test_a_scene_is_drafted_and_posted_from_the_private_chat(club):
    await club.gather()
    assert "Мост горит." in await club.whisper(GM, "/draft Мост горит.\n1. Бежать\n2. Тушить")
    assert "Мост" not in "".join(club.texts().values())
    assert "вариантов: 2" in await club.whisper(GM, "/draft")
    for label in ("Мост горит", "Отправить сцену"):
        await club.press(GM, label, club.keyboard(GM.id))
    assert "Мост горит." in "".join(club.texts().values())
    assert (await last(club, ANYA))["choices"] == ["Бежать", "Тушить"]
    assert drafted(club) == []
    await club.act(GM, "undo")
    assert [draft.title for draft in drafted(club)] == ["Мост горит."]


async def test_a_draft_is_secret_until_it_is_posted_with_all_that_it_holds(club):
    await club.gather()
    picture = (await upload(club, GM))[1]["id"]
    await club.act(GM, "draft_scene", text="Мост цел.", pictures=[picture], note="тролль")
    (draft,) = drafted(club)
    spans = [{"style": "spoiler", "start": 5, "end": 10}]
    await club.act(GM, "draft_scene", prepared=draft.id, text="Мост горит.", spans=spans)
    for path in ("", "/story", "/log", "/screens/voices"):
        assert "Мост" not in json.dumps(await club.get(ANYA, path), ensure_ascii=False)
    assert not await may_fetch(club, ANYA, picture)
    post = {"type": "scene", "prepared": draft.id, "text": "Мост горит."}
    assert (await club.post(GM, {**post, "text": "Мост цел."}))[1]["error"]["code"] == "draft-gone"
    assert (await club.post(GM, post))[0] == 200
    scene = await last(club, ANYA)
    assert scene["html"] == 'Мост <span class="tg-spoiler">горит</span>.'
    assert (scene["pictures"], scene["note"], (await last(club, GM))["note"]) == ([picture], "", "тролль")
    assert await may_fetch(club, ANYA, picture)
    assert (await club.post(GM, post))[1]["error"]["code"] == "draft-gone"


@pytest.mark.parametrize(
    ("text", "code"),
    [(" ", "post-empty"), ("Мост\n1. Да\n2. да", "scene-choices-alike"), ("Брод", "drafts-full")],
)
async def test_a_draft_that_could_not_be_posted_or_kept_is_refused(club, monkeypatch, text, code):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1 if code == "drafts-full" else 2)
    await club.gather()
    await club.act(GM, "draft_scene", text="Ж" * 500)
    assert (await club.post(GM, {"type": "draft_scene", "text": text}))[1]["error"]["code"] == code
    (draft,) = drafted(club)
    assert draft.title.startswith("ЖЖЖ")
    await club.act(GM, "drop_draft", prepared=draft.id)
    assert drafted(club) == []


async def test_the_group_chat_takes_no_draft(club):
    await club.gather()
    await club.say(GM, "/draft Мост горит.")
    assert drafted(club) == []


@pytest.mark.parametrize("by_reply", [False, True])
async def test_the_rest_of_a_draft_that_telegram_has_cut_joins_it(club, by_reply):
    await club.gather()
    opening = "Мост горит. " * 250 + "Дым."
    if by_reply:
        await club.whisper(GM, "/draft")
        await club.press(GM, "Написать сцену", club.keyboard(GM.id))
        await club.say(GM, opening, GM.id, reply_to=club.keyboard(GM.id))
    else:
        await club.whisper(GM, f"/draft {opening}")
    await club.whisper(GM, "За ним тролль.")
    assert [draft.text for draft in drafted(club)] == [f"{opening}\n\nЗа ним тролль."]
    assert "тролль" not in "".join(club.texts().values())


async def test_a_drafts_preview_keeps_its_formatting(club):
    await club.gather()
    spans = [{"style": "spoiler", "start": 5, "end": 10}]
    await club.act(GM, "draft_scene", text="Мост горит <b>.", spans=spans)
    html = 'Мост <span class="tg-spoiler">горит</span> &lt;b&gt;.'
    await club.whisper(GM, "/draft")
    await club.press(GM, "Мост", club.keyboard(GM.id))
    assert html in club.keyboard(GM.id).html
