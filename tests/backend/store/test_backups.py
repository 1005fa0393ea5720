import sqlite3
from contextlib import closing

import pytest

from backend.settings import CannotStart
from backend.store import receipts, schema
from backend.store.chat import outbox
from backend.store.database import Database
from backend.store.files import backups, restoration, server_lock
from tests.backend.store.samples import SAMPLES

DAY = 24 * 3600


@pytest.fixture
def path(tmp_path):
    with closing(Database(made := tmp_path / "a [odd]?#.db")) as db:
        receipts.claim(db, "kept")
        outbox.post(db, 1, "old news")
    return made


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(made := tmp_path / "old.db")) as connection:
        connection.executescript((SAMPLES / "1.sql").read_text(encoding="utf-8"))
    return made


def revision(path):
    with backups.reading(path) as connection:
        return schema.revision_of(connection)


def test_one_backup_a_day_is_made_and_only_the_newest_are_kept(path):
    others = [backups.named(path, "schema-0009"), backups.named(path, "too-1970-01-01")]
    for half_day in range(10):
        backups.keep_daily(path, half_day * DAY / 2, 3)
        for other in others:
            other.touch()
    assert [file.stem[-5:] for file in backups.dailies(path)] == ["01-03", "01-04", "01-05"]
    assert len(list(others[0].parent.iterdir())) == 5


def test_a_backup_with_no_room_costs_no_older_one(path, monkeypatch):
    backups.keep_daily(path, 0, 1)
    monkeypatch.setattr(backups, "SPARE_BYTES", 2**60)
    with pytest.raises(backups.BackupFailed, match="MB free"):
        backups.keep_daily(path, DAY, 1)
    assert [file.stem[-5:] for file in backups.named(path, "").parent.iterdir()] == ["01-01"]


def test_a_migration_is_preceded_by_a_backup_and_waits_for_one(old, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backups, "SPARE_BYTES", 2**60)
        with pytest.raises(CannotStart, match="Cannot copy"):
            Database(old)
    assert revision(old) == "0009"
    for _ in range(2):
        Database(old).close()
    (saved,) = (old.parent / "backups").iterdir()
    assert (saved.name, revision(saved)) == ("old-schema-0009.db", "0009")
    assert revision(old) > "0009"


def test_a_command_does_not_migrate_under_an_older_server(old):
    with server_lock.sole_use(old), pytest.raises(CannotStart, match="An older Kostyor is using"):
        Database(old)
    assert revision(old) == "0009"


def test_a_damaged_database_is_restored_and_kept_and_old_news_is_not_sent_again(path, tmp_path):
    backups.copy(path, tmp_path / "saved")
    path.write_bytes(b"ruined" * 1000)
    assert restoration.restore(tmp_path / "saved", path).read_bytes() == b"ruined" * 1000
    with closing(Database(path)) as db:
        assert receipts.find(db, "kept") is not None
        assert outbox.waiting_chats(db) == []


def test_what_is_no_whole_backup_replaces_nothing(path, old, tmp_path):
    before = path.read_bytes()
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for body, cause in (
        (b"", "none of its tables"),
        (b"a letter" * 100, "not a database"),
        (before[: len(before) // 2], "not a whole backup"),
        (old.read_bytes(), "newer Kostyor"),
    ):
        (tmp_path / "given").write_bytes(body)
        with pytest.raises(CannotStart, match=cause):
            restoration.restore(tmp_path / "given", path)
    with pytest.raises(CannotStart, match="the database itself"):
        restoration.restore(path, path)
    assert path.read_bytes() == before
