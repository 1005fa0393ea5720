"""Sample exports of the released formats.

After raising the format's version, add its samples with `python -m tests.backend.store.exports`.
Never make an old one again.
"""

import asyncio
import io
import json
import tempfile
from pathlib import Path

from PIL import Image

from backend.store import formats
from backend.store.campaign import log
from backend.table.export import importer, layout, writer
from backend.table.games import GAMES
from backend.table.members import membership
from tests.backend.club import ANYA, GM, Club
from tests.backend.store.samples import SAMPLES, client_of, summary


def sample(game="trepet", version=1):
    return (SAMPLES / f"{version}.{game}{layout.SUFFIX}").read_bytes()


def exported(db, campaign_id):
    writer.write(db, campaign_id, file := io.BytesIO())
    return file.getvalue()


async def play_a_little(club, game):
    """Something of everything: pictures, a post, a secret, a request, an undo, and a fight that is on."""
    await club.say(GM, f"/newgame {game} demo")
    hero = membership.unclaimed(club.campaign)[0]
    await club.say(ANYA, f"/join {hero.name.ru}")
    Image.new("RGB", (24, 16), "teal").save(photo := io.BytesIO(), "PNG")
    await club.say(ANYA, "/say Смотрю на огонь [[d20]]", photo=photo.getvalue())
    (picture,) = log.newest(club.db, club.campaign.row).pictures
    await club.act(ANYA, "portrait", picture=picture)
    await club.whisper(GM, f"/whisper {hero.name.ru} За вами следят")
    await club.whisper(GM, "/npc Волк hidden")
    await club.say(ANYA, "/ego Кто следит?" if game == "trepet" else "/pray Укажи путь")
    await club.say(GM, "/roll 2d6")
    await club.say(GM, "/undo")
    await club.say(GM, "/fight")
    while club.campaign.sight(club.campaign.viewer(GM.id)).current.hero:
        await club.act(GM, "end")
    await club.act(GM, "auto")


def digest(campaign, arrival):
    counts = {"entries": arrival.entries, "pictures": arrival.pictures}
    return {**counts, "records": sorted(campaign.world.records), "game": summary(campaign)}


async def make(folder):
    expected = {}
    async with Club(folder / "sample.db", client_of) as club:
        for game in GAMES:
            club.group = club.telegram.add_group(game)
            await play_a_little(club, game)
            raw = exported(club.db, club.campaign.id)
            with (SAMPLES / f"{formats.VERSION}.{game}{layout.SUFFIX}").open("xb") as file:
                file.write(raw)
            arrival = importer.bring_in(club.db, io.BytesIO(raw), GM.id)
            expected[game] = digest(club.campaign, arrival)
            expected[game]["game"]["seats"] = {GM.first_name: []}
    text = json.dumps(expected, ensure_ascii=False, indent=1) + "\n"
    (SAMPLES / f"{formats.VERSION}.exports.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(make(Path(scratch)))
