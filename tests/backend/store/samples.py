"""Sample databases of the released formats.

After a release that changes the format or the schema, add its sample with
`python -m tests.backend.store.samples`. Never make an old one again.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from aiohttp.test_utils import TestClient, TestServer

from backend.store import formats
from backend.table import views
from backend.table.deadlines import waits
from backend.table.games import GAMES
from tests.backend.club import ANYA, BORIS, GM, Club

SAMPLES = Path(__file__).with_name("formats")


def summary(campaign):
    """What people would miss, in terms that no rewording changes."""
    viewer = campaign.viewer(GM.id)
    sight = campaign.sight(viewer)
    return {
        "up": sight.current.name.en,
        "round": sight.fight.round,
        "map": list(sight.map.rows),
        "seats": {member.name: sorted(member.creatures) for member in campaign.members.values()},
        "creatures": {
            creature.name.en: {
                "cell": creature.cell.label,
                "hidden": creature.hidden,
                "items": [f"{item.name.en} {item.count} {item.place}" for item in creature.items],
                "meters": [
                    meter["value"] for meter in views.sheet(campaign, viewer, "en", creature.id)["meters"]
                ],
            }
            for creature in sight.creatures
        },
    }


def holdings(db, campaign):
    (entries,) = db.run("SELECT count(*) FROM entries WHERE campaign_id = ?", campaign.id).fetchone()
    rulings = {
        c.name.en: [
            sorted(c.pins.values()),
            [bonus.amount for bonus in c.bonuses],
            list(c.permit.limits) if c.permit else [],
        ]
        for c in campaign.world.creatures.values()
        if c.pins or c.bonuses or c.permit
    }
    return {"records": sorted(campaign.world.records), "entries": entries, "rulings": rulings}


async def play(club, game):
    club.group = club.telegram.add_group(game)
    await club.say(GM, f"/newgame {game} demo")
    first, second = (hero.name.ru for hero in club.campaign.world.creatures.values() if hero.hero)
    await club.say(ANYA, f"/join {first}")
    await club.say(BORIS, f"/join {second}")
    await keep_house(club, game)
    await club.whisper(GM, "/npc Тень hidden")
    await club.say(GM, f"/give {first} карта клада 2")
    await club.say(GM, "/fight")
    for _ in range(2):
        for command in ("/move разбойник", f"/move {first}", "/attack разбойник", f"/attack {first}", "/end"):
            await club.whisper(GM, command)
    await club.say(ANYA, "/roll 4d6kh3 удача")
    await club.say(GM, "/undo")
    await club.say(GM, f"/set {first} {'МП' if game == 'trepet' else 'КЗ'} 20")
    await club.say(GM, f"/bonus {first} +2 высота")
    await club.act(GM, "allow", creature=club.campaign.sight(waits.GM).current.id, limit="range")


async def keep_house(club, game):
    """Before the fight: a record of each kind that a few actions can make."""

    def record(kind):
        return [each for each in club.campaign.world.records.values() if each.kind == kind][-1].id

    (hero,) = club.campaign.members[ANYA.id].creatures
    await club.act(GM, "shop", name="Лавка")
    await club.act(GM, "stock", shop=record("shop"), source="own", goods="свеча", price=3)
    await club.act(GM, "edit_shop", shop=record("shop"), field="open")
    await club.act(GM, "note", topic="place", title="Башня")
    await club.act(GM, "edit_note", note=record("note"), field="secret", value="В подвале ход")
    await club.act(GM, "reveal_note", note=record("note"))
    await club.act(GM, "brew", kind="item", name="коса")
    await club.act(GM, "table_rule", topic="Отдых", text="Только у костра")
    await club.act(GM, "save_encounter", name="Как было")
    await club.act(GM, "each", action="give", creatures=hero, item="записка", secret=True)
    await club.act(GM, "whisper", to=hero, text="За вами следят")
    await club.act(GM, "fog", mode="cover", cells="A1")
    await club.act(ANYA, "save_roll", name="удача", expression="2d6")
    if game == "trepet":
        await club.act(GM, "person", name="Мельник")
        await club.act(ANYA, "ego", question="Мост выдержит?")
    else:
        await club.act(ANYA, "pray", words="Укажи путь")
        await club.act(GM, "camp")
        await club.act(GM, "break_camp")
    await club.say(GM, "/scene Мост через реку.")
    await club.say(ANYA, "/say Иду первой [[1d20]]")
    await club.say(GM, "/pace напоминание 1ч")


async def client_of(app):
    """What the `aiohttp_client` fixture gives, for the scripts that run without pytest."""
    client = TestClient(TestServer(app))
    await client.start_server()
    return client


async def make(folder):
    async with Club(folder / "sample.db", client_of) as club:
        expected = {}
        for game in GAMES:
            await play(club, game)
            expected[club.campaign.id] = summary(club.campaign) | holdings(club.db, club.campaign)
        for table in ("receipts", "drafts"):
            club.db.run(f"DELETE FROM {table}")
        (schema,) = club.db.run("SELECT version_num FROM alembic_version").fetchone()
    with closing(sqlite3.connect(folder / "sample.db")) as connection:
        return f"{formats.VERSION}-{schema}", "\n".join(connection.iterdump()) + "\n", expected


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        name, dump, expected = asyncio.run(make(Path(scratch)))
    with (SAMPLES / f"{name}.sql").open("x", encoding="utf-8") as file:
        file.write(dump)
    text = json.dumps(expected, ensure_ascii=False, indent=1) + "\n"
    (SAMPLES / f"{name}.json").write_text(text, encoding="utf-8")
