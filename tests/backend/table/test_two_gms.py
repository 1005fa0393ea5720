"""Two GMs at once undo one entry, and neither writes over the other unawares."""

import pytest

from backend.table.views import pages
from tests.backend.club import ANYA, BORIS, GM


@pytest.fixture
async def two(club):
    """Boris is a GM too."""
    await club.gather()
    await club.act(GM, "role", member=BORIS.id, role="gm")
    return club


def money(club):
    return club.creature("Ира").money


async def two_gifts(club):
    for value in (1, 2):
        await club.act(GM, "set", creature=club.creature("Ира").id, field="money", value=value)


async def test_a_bare_undo_that_races_anothers_takes_no_second_entry(two):
    await two_gifts(two)
    await two.act(GM, "undo")
    status, body = await two.post(BORIS, {"type": "undo"})
    assert (status, body["error"]["code"], money(two)) == (409, "undo-just-done", 1)
    assert "только что отменили (Мастер)" in await two.say(BORIS, "/undo")
    older = next(entry for entry in (await two.get(BORIS, "/log"))["entries"] if entry["can_undo"])
    await two.act(BORIS, "undo", entry=older["id"])
    assert money(two) not in (1, 2)


async def test_nor_one_that_races_a_players_taking_back(two):
    await two_gifts(two)
    await two.act(ANYA, "pay", to="stash", amount=1)
    await two.act(ANYA, "take_back")
    assert ((await two.post(GM, {"type": "undo"}))[0], money(two)) == (409, 2)


@pytest.mark.parametrize(("person", "seconds"), [(GM, 0), (BORIS, 61)])
async def test_ones_own_next_undo_and_a_later_one_are_meant(two, person, seconds):
    await two_gifts(two)
    await two.act(GM, "undo")
    two.clock.now += seconds
    await two.act(person, "undo")
    assert money(two) not in (1, 2)


def opened(club, person, key):
    """The action of the page's first long field, as a phone would send it."""
    read = club.campaign.reader(person.id, "en" if person is BORIS else "ru")
    page = pages.page(club.table, club.campaign, person.id, read, None, key)
    field = next(part for block in page["blocks"] for part in block["parts"] if part.get("long"))
    return lambda text: {**field["draft"], field["field"]: text, "seen": {"edited": field["seen"]}}


async def journal(club):
    await club.act(GM, "note", topic="place", title="Башня")
    return next(f"notes/{r.id}" for r in club.campaign.world.records.values() if r.kind == "note")


async def rulings(club):
    await club.act(GM, "table_rule", topic="Отдых", text="У костра")
    return "options"


@pytest.mark.parametrize("page", [journal, rulings])
async def test_an_edit_of_a_text_that_has_since_changed_is_refused(two, page):
    key = await page(two)
    first, second = opened(two, GM, key), opened(two, BORIS, key)
    assert (await two.post(GM, first("Вход с севера")))[0] == 200
    status, body = await two.post(BORIS, second("Вход с юга"))
    assert (status, body["error"]["code"]) == (409, "text-rewritten")
    assert "Вход с севера" in body["error"]["message"]
    assert (await two.post(BORIS, opened(two, BORIS, key)("Два входа")))[0] == 200
    # With no stamp, as a program sends it.
    assert (await two.post(GM, first("Входа нет") | {"seen": {}}))[0] == 200


async def test_an_edit_of_another_field_is_no_conflict(two):
    key = await journal(two)
    edit = opened(two, BORIS, key)
    await two.act(GM, "edit_note", note=key.removeprefix("notes/"), field="secret", value="Подвал")
    assert (await two.post(BORIS, edit("Высокая")))[0] == 200


async def test_a_ruling_begun_from_its_article_is_held_to_the_same(two):
    draft = (await two.get(BORIS, "/rules?q=initiative"))[0]["record"]["draft"]
    await two.act(GM, "table_rule", topic=draft["topic"], text="По кругу")
    _, choice = await two.request(BORIS, "POST", "/choices", json={"draft": {**draft, "text": "По росту"}})
    assert "По кругу" in choice["step"]["prompt"]
    agreed = {**choice["draft"], choice["step"]["field"]: choice["step"]["options"][0]["value"]}
    _, choice = await two.request(BORIS, "POST", "/choices", json={"draft": agreed})
    assert (await two.post(BORIS, choice["action"]))[0] == 200


async def test_the_chat_keeps_the_refused_text_under_a_button(two):
    note = (await journal(two)).removeprefix("notes/")
    await two.whisper(GM, "/pages")
    for button in ("Дневник", "Башня ›", "✏️ Что знает отряд"):
        await two.press(GM, button, two.keyboard(GM.id))
    await two.act(BORIS, "edit_note", note=note, field="text", value="Вход с юга")
    assert "Вход с юга" in await two.whisper(GM, "Вход с севера")
    assert two.campaign.world.records[f"note:{note}"].text.ru == "Вход с юга"
    await two.press(GM, "Заменить моим", two.keyboard(GM.id))
    assert two.campaign.world.records[f"note:{note}"].text.ru == "Вход с севера"
