"""Starting the real program: what goes wrong ends in one line, and an installed copy is whole."""

import asyncio
import json
import socket
import subprocess
import sys
import time
import urllib.request
import zipfile
from contextlib import AsyncExitStack

import aiohttp
import pytest

from backend.server import start
from backend.settings import CannotStart, Settings
from tests.backend.club import GM
from tests.program import ROOT, Program, environment


def complaint(folder, **settings):
    command = [sys.executable, "-m", "backend"]
    ended = subprocess.run(
        command, cwd=folder, env=environment(**settings), capture_output=True, text=True, timeout=90
    )
    assert ended.returncode == 1
    (line,) = ended.stderr.splitlines()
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
def test_a_bad_setting_ends_in_one_line(tmp_path, settings, cause):
    for name in ("a-file", "a-file.sandbox"):
        (tmp_path / name).write_text("Something else entirely. " * 100)
    assert cause in complaint(tmp_path, **settings)


def test_a_busy_port_ends_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert f"Port {port} is busy" in complaint(tmp_path, PORT=port)


def live_settings(club, tmp_path, token):
    return Settings(
        _env_file=None,
        bot_token=token,
        port=0,
        database_path=tmp_path / "live.db",
        telegram_api_url=club.api_url,
    )


@pytest.mark.parametrize(
    ("token", "cause"), [("nonsense", "not a token"), ("123:wrong", "rejected BOT_TOKEN")]
)
async def test_a_bad_token_is_named_and_not_shown(club, tmp_path, token, cause):
    async with AsyncExitStack() as stack:
        with pytest.raises(CannotStart, match=cause) as trouble:
            await start(live_settings(club, tmp_path, token), stack)
    assert token not in str(trouble.value)


async def test_with_a_token_it_plays_through_the_bot_api_and_has_no_sandbox(club, tmp_path):
    await club.stop()
    async with AsyncExitStack() as stack, aiohttp.ClientSession() as client:
        line = await start(live_settings(club, tmp_path, club.telegram.token), stack)
        address = next(word for word in line.split() if word.startswith("http://")).rstrip(".")
        assert [(await client.get(address + path)).status for path in ("/healthz", "/sandbox/")] == [200, 404]
        club.telegram.say(GM, club.group, "/newgame trepet demo")
        deadline = time.monotonic() + 30
        while len(club.bot_messages()) < 2 and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert "Новая кампания" in club.bot_messages()[0].text


def test_help_loads_no_aiogram():
    command = [sys.executable, "-X", "importtime", "-m", "backend", "--help"]
    ended = subprocess.run(command, env=environment(), capture_output=True, text=True, check=True)
    assert "BOT_TOKEN" in ended.stdout
    assert "aiogram" not in ended.stderr


def test_a_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path):
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        packed = set(wheel.namelist())
    sources = [
        file for folder in ("backend", "content", "rules", "webapp") for file in (ROOT / folder).rglob("*")
    ]
    assert {f.relative_to(ROOT).as_posix() for f in sources if f.is_file() and f.suffix != ".pyc"} <= packed
    with Program(tmp_path, tmp_path / "installed") as program:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b'data-pane="gm"' in direct.open(program.address).read()
        described = json.load(direct.open(f"http://127.0.0.1:{program.port}/api/openapi.json"))
        assert "trepet.combo" in described["components"]["schemas"]
        assert program.stop() == ""
    assert sorted(file.name for file in (tmp_path / "data").glob("*.db")) == [
        "kostyor.sandbox.chat.db",
        "kostyor.sandbox.db",
    ]
