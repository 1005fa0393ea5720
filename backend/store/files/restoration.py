"""Putting a backup in the database's place."""

import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from backend.store import schema
from backend.store.files import backups, permissions, server_lock
from backend.store.files.backups import BackupFailed


def restore(backup: Path, database: Path) -> Path | None:
    """Gives where the database that it replaced is now, if there was one."""
    if database.exists() and backup.samefile(database):
        raise BackupFailed(f"{backup} is the database itself. Name a backup of it.")
    _check(backup)
    with server_lock.sole_use(database):
        real = database.resolve()
        staged = real.with_name(f"{real.name}.restored")
        backups.copy(backup, staged)
        with backups.reading(staged) as connection, connection:
            # The waiting messages were sent long ago, or belong to a game that has since moved on.
            connection.execute("DELETE FROM outbox")
        aside = _set_aside(real) if real.exists() else None
        for journal in ("-wal", "-shm"):
            Path(f"{real}{journal}").unlink(missing_ok=True)
        staged.replace(real)
        permissions.guard(database)
    return aside


def _check(backup: Path) -> None:
    try:
        with backups.reading(backup) as connection:
            damage = backups.damage(connection)
            revision = None if damage else schema.revision_of(connection)
    except sqlite3.Error as error:
        raise BackupFailed(f"Cannot read {backup}: {error}.") from None
    if revision is None:
        cause = damage or "it has none of its tables"
        raise BackupFailed(f"{backup} is not a whole backup of Kostyor: {cause}.")
    schema.is_behind(backup, revision)


def _set_aside(database: Path) -> Path:
    aside = backups.named(database, f"replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    try:
        backups.copy(database, aside)
    except BackupFailed:
        # The database is damaged, which is when a backup is wanted most. It is kept as it is, with its
        # journal.
        permissions.make_folder(aside.parent)
        for suffix in ("", "-wal"):
            if (file := Path(f"{database}{suffix}")).exists():
                file.replace(f"{aside}{suffix}")
    return aside
