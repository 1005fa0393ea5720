"""Sample databases of the released formats.

After raising the format's version, add its sample with `python -m tests.backend.store.samples`.
Never make an old one again.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from backend.store import formats
from backend.table import views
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


async def play(club, game):
    club.group = club.telegram.add_group(game)
    await club.say(GM, f"/newgame {game} demo")
    first, second = (hero.name.ru for hero in club.campaign.world.creatures.values() if hero.hero)
    await club.say(ANYA, f"/join {first}")
    await club.say(BORIS, f"/join {second}")
    await club.whisper(GM, "/npc Тень hidden")
    await club.say(GM, f"/give {first} карта клада 2")
    await club.say(GM, "/fight")
    for _ in range(4):
        for command in ("/move разбойник", f"/move {first}", "/attack разбойник", f"/attack {first}", "/end"):
            await club.whisper(GM, command)
    await club.say(ANYA, "/roll 4d6kh3 удача")
    await club.say(GM, "/undo")


async def make(folder):
    async with Club(folder / "sample.db") as club:
        expected = {}
        for game in GAMES:
            await play(club, game)
            expected[club.campaign.id] = summary(club.campaign)
        club.db.run("DELETE FROM receipts")
    with closing(sqlite3.connect(folder / "sample.db")) as connection:
        return "\n".join(connection.iterdump()) + "\n", expected


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        dump, expected = asyncio.run(make(Path(scratch)))
    with (SAMPLES / f"{formats.VERSION}.sql").open("x", encoding="utf-8") as file:
        file.write(dump)
    text = json.dumps(expected, ensure_ascii=False, indent=1) + "\n"
    (SAMPLES / f"{formats.VERSION}.json").write_text(text, encoding="utf-8")
