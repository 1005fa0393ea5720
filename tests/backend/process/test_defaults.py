"""With no setting but the token, nothing is open or lost unawares."""

import os
import stat
from dataclasses import replace

import pytest

from backend.store.database import Database
from backend.store.files import backups
from tests.backend.club import ANYA, BORIS
from tests.backend.process.site import until
from tests.backend.process.test_commands import found
from tests.backend.process.test_start_up import complaint
from tests.program import ROOT


def modes(folder):
    return {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.rglob("*") if file.is_file()}


async def test_a_new_database_is_its_owners_alone_and_the_start_says_what_it_made(site):
    await site.start()
    await site.gather()
    assert modes(site.path.parent) == {f"kostyor.db{end}": 0o600 for end in ("", "-wal", "-shm", ".lock")}
    assert stat.S_IMODE(site.path.parent.stat().st_mode) == 0o700
    assert f"New database: {site.path}. Anyone can start campaigns (see ALLOWED_GMS)." in site.life.said
    assert "note GMs: ALLOWED_GMS is not set" in await found(site, "GMs")


async def test_files_that_were_left_open_are_named_by_the_doctor_and_closed_at_the_start(site):
    await site.start()
    await site.life.kill()
    backups.keep_daily(site.path, 0, 7)
    for file in site.path.parent.rglob("*.db*"):
        os.chmod(file, 0o644)
    assert "chmod go=" in await found(site, "Files")
    await site.start(ALLOWED_GMS="11")
    assert list(modes(site.path.parent).values()) == [0o600] * 5
    assert f". Database: {site.path}. Only ALLOWED_GMS" in site.life.said


async def test_the_sandboxs_files_are_private_too(site):
    life = site.launch(BOT_TOKEN="")
    await until(lambda: "is ready" in life.said)
    assert set(modes(site.path.parent).values()) == {0o600}


@pytest.mark.parametrize("listed", [" , ", "@"])
async def test_a_list_of_gms_that_names_nobody_stops_the_start(site, listed):
    assert "ALLOWED_GMS is not valid: it names nobody" in await complaint(site, ALLOWED_GMS=listed)


async def test_so_does_a_gm_whom_no_account_could_match(site):
    assert "t.me/anna is neither" in await complaint(site, ALLOWED_GMS="11, t.me/anna")


async def test_the_procfile_makes_no_database_unless_told_where(site):
    arguments = (ROOT / "Procfile").read_text().partition("-m backend")[2].split()
    status, said = await site.command(*arguments)
    assert (status, len(said.splitlines()), site.path.parent.exists()) == (1, 1, False)
    assert "DATABASE_PATH is not set" in said
    await site.launch(*arguments, DATABASE_PATH="volume/kostyor.db").address()
    await site.lives[-1].stop()
    Database(site.path).close()
    assert await site.launch(*arguments).address()


async def test_an_allowed_username_stays_with_the_first_account_that_bore_it(club):
    await club.restart(allowed_gms="@Anna")
    await club.whisper(replace(ANYA, username="anna"), "/help")
    await club.restart(allowed_gms="@Anna")
    assert "ALLOWED_GMS" in await club.say(replace(BORIS, username="Anna"), "/newgame trepet")
    assert "/join" in await club.say(replace(ANYA, username="renamed"), "/newgame trepet")
    await club.restart(allowed_gms="@other")
    assert "ALLOWED_GMS" in await club.say(ANYA, "/newgame trepet", club.telegram.add_group("Другой"))
