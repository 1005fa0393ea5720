import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory

from backend.settings import CannotStart
from backend.store import formats, receipts
from backend.store.chat import outbox
from backend.store.database import Database
from tests.program import ROOT, environment


@pytest.fixture
def db(tmp_path):
    with closing(Database(tmp_path / "new folder" / "100%.db")) as database:
        yield database


def test_it_is_durable_and_checks_its_keys(db):
    pragmas = [
        db.run(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous", "foreign_keys")
    ]
    assert pragmas == ["wal", 2, 1]


def test_a_failed_part_takes_its_writes_and_promises_with_it(db):
    told = []

    def write(key, *, fail):
        with db.transaction():
            receipts.claim(db, key)
            db.after_commit(lambda: told.append(key))
            if fail:
                raise ZeroDivisionError

    with db.transaction():
        write("kept", fail=False)
        with pytest.raises(ZeroDivisionError):
            write("inner", fail=True)
        assert not told
    with pytest.raises(ZeroDivisionError):
        write("outer", fail=True)
    assert told == [row["key"] for row in db.run("SELECT key FROM receipts")] == ["kept"]


def test_an_edit_that_changes_while_it_is_sent_goes_again(db):
    outbox.post(db, 1, "first", "card")
    outbox.post(db, 1, "other")
    sending = outbox.first(db, 1)
    outbox.post(db, 1, "second", "card")
    assert not outbox.done(db, sending)
    assert outbox.first(db, 1).body == "second"


def test_stored_data_passes_through_each_later_upgrade(monkeypatch):
    monkeypatch.setattr(formats, "UPGRADES", (lambda *given: [*given[2], 2], lambda *given: [*given[2], 3]))
    monkeypatch.setattr(formats, "VERSION", 3)
    assert [formats.upgraded("trepet", "dice", version, []) for version in (1, 2, 3)] == [[2, 3], [3], []]
    with pytest.raises(ValueError, match="format 4"):
        formats.upgraded("trepet", "dice", 4, [])


def test_a_database_from_a_newer_version_is_refused(db, tmp_path):
    db.run("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CannotStart, match="newer Kostyor"):
        Database(tmp_path / "new folder" / "100%.db")


def test_a_database_from_before_the_first_release_is_refused_with_the_remedy(db):
    db.run("UPDATE alembic_version SET version_num = '0008'")
    with pytest.raises(CannotStart, match="Start that release on it once"):
        Database(db.path)


def test_alembic_upgrades_from_the_command_line(tmp_path):
    path = tmp_path / "by-hand.db"
    command = [sys.executable, "-m", "alembic", "upgrade", "head"]
    subprocess.run(command, cwd=ROOT, env=environment(DATABASE_PATH=str(path)), check=True)
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT count(*) FROM campaigns").fetchone() == (0,)


def test_each_migration_is_named_after_its_revision_in_order():
    scripts = list(ScriptDirectory(ROOT / "backend/store/migrations").walk_revisions())[::-1]
    numbers = [f"{number:04}" for number in range(9, 9 + len(scripts))]
    assert [script.revision for script in scripts] == numbers
    assert [Path(script.path).name.partition("_")[0] for script in scripts] == numbers
