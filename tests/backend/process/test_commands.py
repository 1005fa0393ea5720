"""`kostyor backup`, `restore` and `doctor`, beside the real server."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web

from backend.store.database import Database
from backend.store.files import backups
from tests.backend.process.site import GM, until


async def test_a_backup_taken_in_play_restores_that_moment(site):
    await site.start()
    await site.gather()
    await site.roll("раньше")
    copying = asyncio.create_task(site.command("backup", "saved.db"))
    while not copying.done():
        assert (await site.roll("между"))[0] == 200
        await asyncio.sleep(0.02)
    assert copying.result() == (0, "Saved saved.db.\n")
    assert (site.folder / "saved.db").stat().st_mode & 0o077 == 0
    await site.post(GM, {"type": "npc", "name": "Опоздавший"})
    assert "exists already" in (await site.command("backup", "saved.db"))[1]

    # A killed server leaves a journal, which must not be played onto the restored file.
    await site.life.kill()
    status, said = await site.command("restore", "saved.db")
    assert status == 0, said
    await site.start()
    assert [creature["name"] for creature in (await site.get(GM))["creatures"]] == ["Ира", "Глеб"]
    assert (await site.get(GM, "/log?q=раньше"))["entries"]
    await site.say(GM, "/r d6 дальше", "дальше")
    assert "Another Kostyor" in (await site.command("restore", "saved.db"))[1]

    await site.stop()
    assert (await site.command("restore", said.split()[-1].rstrip(".")))[0] == 0
    await site.start()
    assert "Опоздавший" in str(await site.get(GM))


async def test_a_server_backs_up_and_rotates_by_itself_and_the_doctor_sees_it_all(site):
    Database(site.path).close()
    for day in range(2):
        backups.keep_daily(site.path, day * 24 * 3600, 7)
    oldest, newer = sorted(backups.dailies(site.path))
    await site.start(lowered={"backend.maintenance.FIRST_SECONDS": 0}, DAILY_BACKUPS="2")
    await until(lambda: not oldest.exists())
    assert (len(backups.dailies(site.path)), newer.exists()) == (2, True)
    status, said = await site.command("doctor")
    assert status == 0
    assert [line.split(":")[0] for line in said.splitlines() if line[0] != " "] == [
        "ok    Token",
        "ok    Webhook",
        "note  Privacy mode",
        "note  Public address",
        "note  GMs",
        "ok    Database",
        "ok    Disk",
        "ok    Backups",
    ]
    status, said = await site.command("doctor", PUBLIC_URL=site.address)
    assert status == 1
    assert "FAIL  Public address: Telegram opens only an https://" in said
    assert "reaches Kostyor, and passes WebSockets" in said
    assert site.telegram.token not in said
    await site.gather()


async def found(site, subject, **changed):
    """The doctor's last finding on this subject, with its remedy, on one line."""
    status, said = await site.command("doctor", **changed)
    findings = re.split(r"\n(?=\S)", said.strip())
    assert site.telegram.token not in said
    assert all("\n" in finding for finding in findings if not finding.startswith("ok"))
    assert status == any(finding.startswith("FAIL") for finding in findings)
    return " ".join([finding for finding in findings if finding[6:].startswith(f"{subject}:")][-1].split())


async def test_the_doctor_names_each_fault_of_the_bot(site):
    for token, cause in (("", "not set"), ("nonsense", "not a token"), ("123:wrong", "rejected")):
        assert cause in await found(site, "Token", BOT_TOKEN=token)
    site.telegram.fail_next("getMe", 502, "Bad Gateway")
    assert "does not answer" in await found(site, "Token")
    site.telegram.webhook_url = f"https://other.example/{site.telegram.token}"
    assert "FAIL Webhook: another program has the bot's updates sent to other.example." in await found(
        site, "Webhook"
    )
    assert site.telegram.webhook_url
    site.telegram.privacy_mode = False
    assert "ok Privacy mode: off" in await found(site, "Privacy mode")
    address = {"PUBLIC_URL": str(site.api.make_url(""))}
    assert "ok Mini App" in await found(site, "Mini App", **address)
    site.telegram.has_main_web_app = False
    assert "Configure Mini App" in await found(site, "Mini App", **address)
    assert "t.me/kostyor_sandbox_bot/play" in await found(site, "Mini App", MINI_APP_NAME="play", **address)
    assert not site.path.parent.exists()


@pytest.mark.parametrize(
    ("status", "text", "cause"),
    [(302, "", "redirects"), (200, "<html>", "not Kostyor"), (502, "", "(502)"), (200, "ok", "no WebSocket")],
)
async def test_the_doctor_names_each_fault_of_a_proxy(site, aiohttp_server, status, text, cause):
    async def answer(request):
        return web.Response(status=status, text=text)

    proxy = web.Application()
    proxy.router.add_get("/{path}", answer)
    server = await aiohttp_server(proxy)
    assert cause in await found(site, "Public address", PUBLIC_URL=str(server.make_url("")))
    secure = str(server.make_url("").with_scheme("https"))
    assert "certificate" in await found(site, "Public address", PUBLIC_URL=secure)


async def test_the_doctor_names_each_fault_of_the_database(site):
    assert "the first start makes it" in await found(site, "Database")
    Database(site.path).close()
    assert "cannot be written" in await found(site, "Database", DATABASE_PATH=f"{site.path}/inside.db")
    backups.keep_daily(site.path, 0, 7)
    assert "FAIL Disk" in await found(
        site, "Disk", lowered={"backend.store.files.backups.SPARE_BYTES": 2**60}
    )
    with closing(sqlite3.connect(site.path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer Kostyor" in await found(site, "Database")
    site.path.write_bytes(site.path.read_bytes()[:8192])
    assert "kostyor-1970-01-01.db" in await found(site, "Database")
