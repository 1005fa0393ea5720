"""Files, homebrew and table rulings through the real server and bot."""

import io
from unittest.mock import ANY

import pytest

from backend.packs import intake, reader
from rules.engine.sight import Viewer
from rules.features.homebrew.entries import HomebrewEntry
from tests.backend.club import ANYA, GM

LIST = "название;вес\nШнур;1,5\nКоса;2\n".encode("cp1251")


def own(club):
    return [brew.name.ru for brew in club.campaign.ruleset.own_entries.values()]


async def upload(club, person=GM, body=LIST):
    return await club.request(person, "POST", "/packs?name=a.csv", data=io.BytesIO(body))


async def test_an_upload_is_the_gms_secret_until_it_is_applied_whole_and_one_undo_takes_it_back(club):
    await club.gather()
    before = await club.get(ANYA)
    assert (await upload(club, ANYA))[0] == 403
    status, refused = await upload(club, body=LIST + b"X;heavy\n")
    assert (status, "a.csv, строка 4" in refused["error"]["message"]) == (422, True)
    assert "2 МиБ" in (await upload(club, body=bytes(2**21 + 1)))[1]["error"]["message"]
    (_, old), (_, read) = await upload(club), await upload(club)
    assert [(e["name"], e["summary"]) for e in read["entries"]] == [
        ("Шнур", "Вес, кг: 1,5"),
        ("Коса", "Вес, кг: 2"),
    ]
    assert (own(club), await club.get(ANYA)) == ([], before)
    assert (await club.post(GM, {"type": "pack_apply", "token": old["token"]}))[0] == 409
    await club.act(GM, "pack_apply", token=read["token"])
    await club.restart()
    assert own(club) == ["Шнур", "Коса"]
    await club.act(GM, "undo")
    assert own(club) == []


async def test_prices_are_converted_into_the_campaigns_currency(club):
    await club.gather()
    await club.act(GM, "currency", value="см")
    _, read = await upload(club, body="название;цена\nШнур;2 зм\nКоса;3 см\n".encode())
    assert [entry["summary"] for entry in read["entries"]] == ["Цена: 20", "Цена: 3"]


async def test_a_file_read_before_a_namesake_was_made_adds_nothing(club):
    await club.gather()
    parcel = reader.read("farlands", "a.csv", LIST)
    intake.hold(club.table, club.campaign.id, GM.id, parcel, "app")
    await club.act(GM, "brew", kind="item", name="коса")
    _, refused = await club.post(GM, {"type": "pack_apply", "token": parcel.token})
    assert (refused["error"]["code"], own(club)) == ("brew-name-taken", ["коса"])


async def test_the_bot_sends_a_template_and_takes_it_back(club):
    await club.gather()
    await club.whisper(GM, "/start")
    await club.act(GM, "pack_template", template="creatures.xlsx")
    await club.settle()
    sent = club.bot_messages(GM.id)[-1]
    headers = {"Authorization": f"tma {club.init_data(GM)}"}
    fetched = await club.web.get(f"/api/campaigns/{club.campaign.id}/templates/items.csv", headers=headers)
    assert (sent.document_name, (await fetched.text()).count("образец")) == ("farlands-creatures.xlsx", 6)

    file = {"document": (sent.document_name, sent.document)}
    assert "мастер" in (await club.say(ANYA, "", ANYA.id, **file)).lower()
    assert "Разбойник (образец)" in await club.say(GM, "", GM.id, **file)
    assert own(club) == []
    await club.press(GM, "Добавить всё", club.keyboard(GM.id))
    assert own(club) == ["Разбойник (образец)"]
    assert "образец" not in "".join(club.texts().values())
    assert "a.csv, строка 2" in await club.say(GM, "", GM.id, document=("a.csv", b"name,weight\nA,x"))


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_a_status_outlives_the_undo_of_its_making(club, game):
    await club.gather(game)
    await club.act(GM, "brew", kind="status", name="Увяз")
    made = (await club.get(GM, "/log"))["entries"][0]["id"]
    (brew,) = club.campaign.sight(Viewer(gm=True)).records(HomebrewEntry)
    hero = next(c for c in club.campaign.world.creatures.values() if c.hero)
    await club.say(GM, f"/status {hero.name.ru} Увяз")
    await club.act(GM, "undo", entry=made)
    assert own(club) == []
    assert [status.key for status in club.campaign.world.creatures[hero.id].statuses] == [brew.entry]
    assert "Увяз" in str(await club.get(ANYA))


async def test_rule_says_whose_a_rule_is_and_takes_the_gms_ruling(club):
    await club.gather()
    assert "Правило Костра" in await club.say(ANYA, "/rule КЗ")
    assert "Решение стола" in await club.say(GM, "/rule КЗ = <b>Щит</b> даёт +3")
    assert "За этим столом: <b>Щит</b> даёт +3" in await club.say(ANYA, "/rule кз")
    assert "мастер" in (await club.say(ANYA, "/rule КЗ = 30")).lower()
    (theirs, _), (gms, _) = [await club.get(person, "/rules?q=КЗ") for person in (ANYA, GM)]
    assert ("+3" in theirs["ruled"], "record" in theirs) == (True, False)
    assert gms["record"]["draft"] == {"type": "table_rule", "topic": "КЗ", "seen.edited": ANY}
