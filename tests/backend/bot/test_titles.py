"""Telling campaigns apart, and renaming one."""

import io
import re
from datetime import date
from unicodedata import normalize

import pytest

from backend.table.export import importer, layout
from backend.table.members import membership
from tests.backend.club import ANYA, GM
from tests.backend.store.exports import exported


async def listed(club):
    headers = {"Authorization": f"tma {club.init_data(GM)}"}
    return await (await club.web.get("/api/campaigns", headers=headers)).json()


async def bring_copy(club, group):
    club.clock.now += 3 * 24 * 3600
    file = io.BytesIO(exported(club.db, club.campaign_id))
    await club.say(GM, importer.bring_in(club.db, file, GM.id).command, group)


async def test_every_list_gives_a_campaigns_group_and_date(club):
    await club.say(GM, "/newgame trepet")
    await bring_copy(club, club.telegram.add_group("Другой стол"))
    copy, original = await listed(club)
    assert (copy["group"], original["group"]) == ("Другой стол", "Костёр")
    assert round((copy["started_at"] - original["started_at"]) / (24 * 3600)) == 3
    assert "Другой стол · " in await club.whisper(GM, "/start")
    assert re.search(r"Трепет · Костёр · \d", club.buttons(GM.id)[-1].text)
    for each in (copy, original):
        membership.close(club.table, club.table.campaign(each["id"]), GM.id)
    await club.whisper(GM, "/endgame")
    _, first, second = club.buttons(GM.id)
    assert ("Другой стол" in first.text, "Костёр" in second.text) == (True, True)
    await club.press(GM, second, club.keyboard(GM.id))
    assert "Костёр · " in club.keyboard(GM.id).text


async def test_a_list_follows_the_groups_name(club):
    await club.gather()
    club.telegram.chats.by_id[club.group].title = "Пятничный стол"
    await club.say(ANYA, "/roll d6")
    assert (await listed(club))[0]["group"] == "Пятничный стол"


async def test_the_gm_renames_a_campaign_from_the_chat_or_the_app(club):
    await club.gather()
    assert "только мастер" in await club.say(ANYA, "/rename Моя")
    assert "«Тени над рекой 2»" in await club.say(GM, "/rename Тени над рекой 2")
    await club.restart()
    assert (await club.get(ANYA))["title"] == "Тени над рекой 2"
    assert (await club.post(GM, {"type": "rename_campaign", "title": " "}))[1]["error"][
        "code"
    ] == "name-empty"
    membership.close(club.table, club.campaign, GM.id)
    await club.act(GM, "rename_campaign", title="Архив")
    assert (await listed(club))[0]["title"] == "Архив"


async def test_a_closed_campaign_is_exported_from_its_list_or_before_it_is_deleted(club):
    await club.whisper(GM, "/start")
    await club.gather()
    membership.close(club.table, club.campaign, GM.id)
    assert "Костёр · " in await club.say(GM, "/export")
    listing = club.keyboard()
    assert "только мастер" in await club.press(ANYA, club.buttons()[0])
    await club.press(GM, listing.buttons[0][0], listing)
    await club.whisper(GM, "/endgame")
    for _ in range(2):
        await club.press(GM, club.buttons(GM.id)[-1], club.keyboard(GM.id))
    sent = [message.document_name for message in club.bot_messages(GM.id) if message.document]
    assert len(sent) == 2
    assert all(re.fullmatch(r"Дальние-края-Разведка-\d{4}-\d\d-\d\d\.kostyor\.zip", name) for name in sent)


@pytest.mark.parametrize(
    ("title", "kept"),
    [
        ("Тайна старой мельницы", "Тайна-старой-мельницы"),
        ('../"Tom\'s"\r\nInn.exe\u202e', "Tom-s-Inn-exe"),
        ("🔥 ?!", "campaign"),
        ("й" * 200, "й" * 30),
    ],
)
def test_an_export_is_named_by_the_words_of_its_title_and_the_day(title, kept):
    name = layout.name_for(title, date(2027, 3, 8))
    assert name == f"{kept}-2027-03-08"
    part = layout.Part(f"{name}-0a1b", 2, 3)
    assert layout.part_named(normalize("NFD", part.file_name)) == part
