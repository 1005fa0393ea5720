"""What goes wrong at the start ends in one line, and what a start does to an older database."""

import socket
import sqlite3
from contextlib import closing

import pytest

from backend.store import schema
from backend.store.files import backups
from tests.backend.process.site import GM
from tests.backend.store.samples import SAMPLES


async def complaint(site, **settings):
    status, said = await site.command(**settings)
    assert status == 1
    (line,) = said.splitlines()
    return line


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"PUBLIC_URL": "https://kostyor.example"}, "BOT_TOKEN is not set"),
        ({"HOST": "0.0.0.0"}, "BOT_TOKEN is not set"),
        ({"PORT": "eighty"}, "PORT is not valid"),
        ({"DATABASE_PATH": "a-file/kostyor.db"}, "Cannot write the database"),
        ({"DATABASE_PATH": "a-file"}, "not a database"),
    ],
)
async def test_a_bad_setting_ends_in_one_line(site, settings, cause):
    for name in ("a-file", "a-file.sandbox"):
        (site.folder / name).write_text("Something else entirely. " * 100)
    assert cause in await complaint(site, BOT_TOKEN="", **settings)


async def test_an_http_address_is_refused_before_anything_is_made(site):
    assert "only an https:// PUBLIC_URL" in await complaint(site, PUBLIC_URL="http://kostyor.example")
    assert (site.path.exists(), site.telegram.calls) == (False, [])


@pytest.mark.parametrize(
    "address",
    [
        "me:s3cr@127.0.0.1:1080",
        "socks5://me:s3cr/t@127.0.0.1:1080",
        "socks5://me:s3cr@127.0.0.1:port",
        "http://me:s3crет@127.0.0.1:3128",
        "tg://proxy?server=127.0.0.1&port=443&secret=s3cr",
    ],
)
async def test_a_bad_proxy_address_is_named_and_not_shown(site, address):
    line = await complaint(site, TELEGRAM_PROXY=address)
    assert ("TELEGRAM_PROXY is not valid" in line, "s3cr" in line) == (True, False)


@pytest.mark.parametrize(
    ("pretence", "cause"),
    [
        ({"sqlite3.sqlite_version_info": (3, 34, 1)}, "SQLite 3.35 or newer, and this Python has 3.34.1."),
        ({"backend.versions.NEWEST_PYTHON": (3, 10)}, "needs Python 3.11 to 3.10, and this is 3.1"),
    ],
)
async def test_an_unfit_version_is_refused_at_start_and_by_the_doctor(site, pretence, cause):
    assert cause in await complaint(site, lowered=pretence)
    status, said = await site.command("doctor", lowered=pretence)
    assert (status, "FAIL  Versions" in said, cause in said) == (1, True, True)


async def test_a_busy_port_ends_in_one_line(site):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert f"Port {port} is busy" in await complaint(site, PORT=port)


@pytest.mark.parametrize(
    ("token", "cause"), [("nonsense", "not a token"), ("123:wrong", "rejected BOT_TOKEN")]
)
async def test_a_bad_token_is_named_and_not_shown(site, token, cause):
    line = await complaint(site, BOT_TOKEN=token)
    assert (cause in line, token in line) == (True, False)


async def test_the_first_versions_database_is_backed_up_and_opened_and_a_newer_one_is_refused(site):
    site.path.parent.mkdir()
    with closing(sqlite3.connect(site.path)) as db:
        db.executescript((SAMPLES / "1.sql").read_text(encoding="utf-8"))
        revision, (count,) = schema.revision_of(db), db.execute("SELECT count(*) FROM campaigns").fetchone()
    await site.start()
    assert len((await site.request(GM, "GET", "/api/campaigns"))[1]) == count > 0
    await site.life.kill()
    with backups.reading(backups.named(site.path, f"schema-{revision}")) as copy:
        assert schema.revision_of(copy) == revision
    with closing(sqlite3.connect(site.path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "comes from a newer Kostyor" in await complaint(site)
