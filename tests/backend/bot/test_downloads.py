"""Files from a self-hosted Bot API server, and what a relay cannot make the bot read."""

import pytest

from backend import worker
from backend.bot.telegram import downloads
from backend.sandbox.telegram.methods import Methods
from backend.store.campaign.shares import MIB
from tests.backend.club import ANYA, GM
from tests.backend.web.test_pictures import RED

NOT_FETCHED = "Дело не в вашем файле"


def pictures(club):
    return club.db.run("SELECT count(*) FROM pictures").fetchone()[0]


async def test_a_local_server_delivers_photos_and_documents_from_its_disk(club, tmp_path):
    club.telegram.local_folder = tmp_path / "bot-api"
    await club.gather()
    assert NOT_FETCHED not in await club.say(ANYA, "/say Карта", photo=RED)
    assert pictures(club) == 1
    await club.whisper(GM, "/export")
    export = club.bot_messages(GM.id)[-1]
    sent = export.document_name, export.document
    assert "/newgame import" in await club.say(GM, "", GM.id, document=sent)


@pytest.mark.parametrize(
    "named",
    [
        "private.png",
        "TOKEN/td.binlog",
        "TOKEN/photos/../../private.png",
        "TOKEN/photos/link",
        "1:other/photos/a",
    ],
)
async def test_no_file_is_read_outside_the_bots_own_folders(club, tmp_path, monkeypatch, caplog, named):
    club.expects_trouble, own = True, tmp_path / club.telegram.token
    for file in (
        tmp_path / "private.png",
        own / "td.binlog",
        own / "photos/a",
        tmp_path / "1:other/photos/a",
    ):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(RED)
    (own / "photos/link").symlink_to(tmp_path / "private.png")
    path = tmp_path / named.replace("TOKEN", own.name)
    monkeypatch.setattr(Methods, "_file_path", lambda *_: str(path))
    await club.gather()
    assert NOT_FETCHED in await club.say(ANYA, "/say Карта", photo=RED)
    assert not pictures(club)
    assert "needs --local" in caplog.text


@pytest.mark.parametrize("is_local", [False, True])
async def test_a_file_past_telegrams_limit_is_not_taken(club, tmp_path, monkeypatch, is_local):
    club.telegram.local_folder = tmp_path if is_local else None
    monkeypatch.setattr(downloads, "_LARGEST", len(RED) - 1)
    await club.gather()
    assert "Файл больше" in await club.say(ANYA, "/say Карта", photo=RED)


@pytest.mark.parametrize("status", [200, 403])
async def test_a_relays_page_in_place_of_a_file_is_the_hosts_fault(club, caplog, status):
    club.expects_trouble, club.telegram.link.file_page = True, status
    await club.gather()
    assert NOT_FETCHED in await club.say(ANYA, "/say Карта", photo=RED)
    assert NOT_FETCHED in await club.say(GM, "", GM.id, document=("items.csv", b"name\nrope"))
    assert f"HTTP {status}, text/html. A relay must pass /file/" in caplog.text


@pytest.mark.parametrize("is_local", [False, True])
async def test_a_large_file_goes_to_the_disk_in_small_parts(club, tmp_path, monkeypatch, is_local):
    club.telegram.local_folder = tmp_path if is_local else None
    written, append = [], worker._append

    async def note(path, part):
        written.append(len(part))
        await append(path, part)

    monkeypatch.setattr(worker, "_append", note)
    assert "не файл кампании" in await club.say(GM, "", GM.id, document=("a.zip", bytes(8 * MIB)))
    assert sum(written) == 8 * MIB
    assert max(written) < 3 * MIB
