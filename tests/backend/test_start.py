"""The real program in a fresh interpreter: its help is quick, and an installed copy is whole."""

import json
import subprocess
import sys
import urllib.request
import zipfile

from tests.program import ROOT, Program, environment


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
