"""A map that is open off stage, as the table's people meet it."""

import io
from contextlib import closing

from backend.store.database import Database
from backend.table.export import importer
from backend.table.table import Table
from tests.backend.club import ANYA, GM
from tests.backend.store.exports import exported


def gm_sight(club):
    return club.campaign.sight(club.campaign.viewer(GM.id))


async def test_the_players_play_on_as_a_whole_party_and_each_undo_stays_on_its_side(club):
    await club.gather()
    before, said = await club.get(ANYA), club.texts()
    await club.act(GM, "new_map_off_stage", size="9", name="Склеп")
    await club.whisper(GM, "/npc Упырь")
    assert (await club.get(ANYA), club.texts()) == (before, said)
    await club.act(ANYA, "say", text="Ждём.")
    assert "📍" not in "".join(club.texts().values())
    await club.act(GM, "undo")
    assert (gm_sight(club).scene.off_stage, gm_sight(club).creatures) == (True, [])
    await club.say(GM, "/npc Волк")
    assert club.creature("Волк").scene == club.campaign.world.settings.scene
    await club.act(GM, "undo")
    assert len(club.campaign.world.scenes) == 1


async def test_stairs_are_one_entry_and_all_of_it_survives_an_export(club, tmp_path):
    await club.gather()
    await club.act(GM, "new_map_off_stage", size="9", name="Склеп")
    crypt = gm_sight(club).map.id
    await club.act(GM, "turn_to", group=club.campaign.world.settings.scene)
    await club.whisper(GM, f"/stairs {club.creature('Ира').cell.label} Склеп C3")
    before = club.campaign.world
    with closing(Database(tmp_path / "other.db")) as db:
        arrival = importer.bring_in(db, io.BytesIO(exported(club.db, club.campaign.id)), GM.id)
        assert Table(db).campaign(arrival.code).world == before
    assert "по лестнице" in await club.say(ANYA, "/climb")
    assert (gm_sight(club).map.id, club.creature("Ира").cell.label) == (crypt, "C3")
    await club.act(GM, "undo")
    assert club.campaign.world == before
