"""Whole copies of the database, taken while it is in use. A plain file copy would miss its journal."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from backend.settings import CannotStart
from backend.store.files import permissions

#: Left free for the game, which matters more than its backup.
SPARE_BYTES = 50 * 2**20
_SIZE = """SELECT (page_count - freelist_count) * page_size
           FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""


class BackupFailed(CannotStart):
    pass


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a database file. Unlike a plain connection, this never creates it."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as connection:
        yield connection


def copy(database: Path, target: Path) -> None:
    """The target appears whole or not at all, and only its owner may read it."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        with reading(database) as source:
            permissions.make_folder(target.parent)
            (size,) = source.execute(_SIZE).fetchone()
            if shutil.disk_usage(target.parent).free < size + SPARE_BYTES:
                raise OSError(f"it needs {(size + SPARE_BYTES) // 2**20} MB free")
            partial.unlink(missing_ok=True)
            partial.touch(0o600)
            try:
                source.execute("VACUUM INTO ?", (str(partial.resolve()),))
                with partial.open("r+b") as file:
                    os.fsync(file.fileno())
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise BackupFailed(f"Cannot copy {database} to {target}: {cause}.") from None


def named(database: Path, mark: str) -> Path:
    return database.parent / "backups" / f"{database.stem}-{mark}.db"


def dailies(database: Path) -> list[Path]:
    """The daily backups, the oldest first."""
    folder = named(database, "").parent
    dated = sorted(folder.glob("*-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db"))
    return [file for file in dated if file == named(database, file.stem[-len("2026-12-31") :])]


def keep_daily(database: Path, now: float, kept: int) -> None:
    """Make today's backup if there is none. Older ones are deleted only once it is safely there."""
    today = named(database, f"{datetime.fromtimestamp(now, UTC):%Y-%m-%d}")
    if kept and not today.exists():
        for abandoned in today.parent.glob(f"{database.stem}-????-??-??.db.partial"):
            abandoned.unlink()
        copy(database, today)
        for old in [file for file in dailies(database) if file != today][::-1][kept - 1 :]:
            old.unlink()


def damage(connection: sqlite3.Connection) -> str | None:
    """The first thing wrong with the database, if anything is."""
    try:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        orphan = connection.execute("PRAGMA foreign_key_check").fetchone()
    except sqlite3.DatabaseError as error:
        return str(error)
    if verdict != "ok":
        return " ".join(verdict.split())
    return f"a row of {orphan[0]} refers to nothing" if orphan else None
