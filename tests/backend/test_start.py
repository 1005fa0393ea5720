"""The real program in a fresh interpreter: its help is quick, and an installed copy is whole."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import tomllib
import urllib.request
import zipfile
from importlib.metadata import metadata

import pytest
from aiohttp import web

from backend import versions
from backend.web.app import held_until
from tests.program import ROOT, Program, environment


def test_help_loads_no_aiogram():
    command = [sys.executable, "-X", "importtime", "-m", "backend", "--help"]
    ended = subprocess.run(command, env=environment(), capture_output=True, text=True, check=True)
    assert "BOT_TOKEN" in ended.stdout
    assert "aiogram" not in ended.stderr


def test_the_app_is_served_before_the_games_load_and_played_before_aiogram_does():
    show = "print(*sys.modules)"
    code = f"import sys, backend.server; {show}; backend.server._load_games(); {show}"
    ended = subprocess.run(
        [sys.executable, "-c", code], env=environment(), capture_output=True, text=True, check=True
    )
    to_serve, to_play = (set(line.split()) for line in ended.stdout.splitlines())
    assert not to_serve & {"rules.trepet", "rules.farlands", "backend.sandbox"}
    assert {"rules.trepet", "rules.farlands", "backend.bot.services"} <= to_play
    assert not to_play & {"aiogram", "pillow_heif"}


async def test_only_the_apps_files_are_served_while_the_games_load(aiohttp_client):
    async def answer(request):
        return web.Response()

    ready = asyncio.Event()
    app = web.Application(middlewares=[held_until(ready)])
    app.router.add_get("/{path:.*}", answer)
    client = await aiohttp_client(app)
    held = asyncio.ensure_future(client.get("/api/campaigns"))
    for path in ("/", "/static/1/app.js", "/healthz"):
        assert (await client.get(path)).ok
    assert not held.done()
    ready.set()
    assert (await held).ok


def test_every_place_states_the_same_pythons():
    (_, oldest), (_, newest) = versions.OLDEST_PYTHON, versions.NEWEST_PYTHON
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["requires-python"] == f">=3.{oldest},<3.{newest + 1}"
    assert f"<3.{newest + 1}" in metadata("aiogram")["Requires-Python"]
    assert (ROOT / ".python-version").read_text().strip() == f"3.{oldest}"
    for name in (
        "README.md",
        "docs/hosting/running.md",
        "docs/hosting/going-live.md",
        "docs/ru/hosting/going-live.md",
    ):
        assert re.search(rf"Python (от )?3\.{oldest} (to|до) 3\.{newest}", (ROOT / name).read_text("utf-8"))


@pytest.mark.parametrize(
    ("pretence", "cause"),
    [
        ("import sys; sys.version_info = (3, 15, 1)", "needs Python 3.11 to 3.14, and this is 3.15."),
        (
            "import sqlite3; sqlite3.sqlite_version_info = (3, 34, 1)",
            "SQLite 3.35 or newer, and this Python has 3.34.1",
        ),
    ],
)
def test_the_run_script_passes_over_a_python_that_does_not_fit(tmp_path, pretence, cause):
    for folder in ("backend", "scripts", "bin", "unfit", "fit"):
        (tmp_path / folder).mkdir()
    for name in ("backend/versions.py", "scripts/run", "scripts/environment.sh"):
        shutil.copy(ROOT / name, tmp_path / name)
    for tool in ("bash", "dirname"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))

    def run_with(name, folder, code):
        """Adds a Python that runs `code` first, and says so in place of making an environment."""
        python, place = tmp_path / "bin" / name, tmp_path / folder
        (place / "sitecustomize.py").write_text(
            f"import runpy, sys; sys.executable = {str(python)!r}; {code}"
        )
        (place / "venv.py").write_text(f"raise SystemExit('chose {name}')")
        python.write_text(f'#!/bin/sh\nPYTHONPATH="{place}" exec "{sys.executable}" "$@"\n')
        python.chmod(0o755)
        path = {"PATH": str(tmp_path / "bin")}
        return subprocess.run([tmp_path / "scripts/run"], env=path, capture_output=True, text=True).stderr

    (line,) = run_with("python3", "unfit", pretence).splitlines()
    assert cause in line
    assert "chose python3.13" in run_with("python3.13", "fit", "")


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
