"""Opening and migrating the database, and the one way to write to it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import sqlite_utils

from backend.settings import CannotStart
from backend.store import schema
from backend.store.files import permissions

logger = logging.getLogger(__name__)

# Deleted rows are overwritten, so that a deleted campaign cannot be read out of the file.
# A savepoint's own journal would otherwise spill into a file.
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",
)
DISK_RETRY_SECONDS = 1
#: Damaged text is left to its reader, since an error in the driver would take the query's other rows.
read_text = partial(str, encoding="utf-8", errors="surrogateescape")


class DiskFull(sqlite3.OperationalError):
    """SQLite may have rolled back the whole transaction, so catch it only outside the outermost one."""


async def when_there_is_room(write: Callable[[], None]) -> None:
    """Wait out a full disk: work that is done but not recorded as done would be repeated."""
    while True:
        try:
            return write()
        except DiskFull:
            await asyncio.sleep(DISK_RETRY_SECONDS)


class _Connection(sqlite_utils.Database):
    def execute(self, sql: str, parameters: Any = None) -> sqlite3.Cursor:
        try:
            return super().execute(sql, parameters)
        except sqlite3.OperationalError as error:
            # A quota or a limit on a file's size is reported as a failed write.
            if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise DiskFull(f"The database cannot be written: {error}.") from error
            raise


class Database:
    def __init__(self, path: Path, *, has_lock: bool = False) -> None:
        self.path = path
        try:
            permissions.guard(path)
            schema.migrate(path, has_lock=has_lock)
            self._db = _Connection(path, execute_plugins=False)
            self._db.conn.row_factory = sqlite3.Row
            self._db.conn.text_factory = read_text
            for pragma in _PRAGMAS:
                self._db.execute(f"PRAGMA {pragma}")
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise CannotStart(f"Cannot write the database {path}: {cause}. Check DATABASE_PATH.") from None
        self._after_commit: list[Callable[[], None]] = []

    def close(self) -> None:
        self._db.close()

    def run(self, sql: str, *values: Any) -> sqlite3.Cursor:
        return self._db.execute(sql, values)

    def value(self, sql: str, *values: Any) -> Any | None:
        """The first column of the first row, if there is a row."""
        row = self.run(sql, *values).fetchone()
        return row[0] if row else None

    def table(self, name: str) -> sqlite_utils.db.Table:
        """For rare work. The library reads the schema at each call, so play uses `run` and `insert`."""
        return self._db.table(name)

    def insert(self, table: str, **row: Any) -> sqlite3.Cursor:
        return self.run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", *row.values()
        )

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing; a nested one is a savepoint. Never `await` inside."""
        outermost = not self._db.conn.in_transaction
        promised = len(self._after_commit)
        # sqlite-utils gives each savepoint a new name, which SQLite has to compile every time.
        self.run("BEGIN IMMEDIATE" if outermost else "SAVEPOINT nested")
        try:
            yield
            self.run("COMMIT" if outermost else "RELEASE nested")
        except BaseException:
            del self._after_commit[promised:]
            if outermost:
                self._db.rollback()
            # A full disk may have ended the whole transaction.
            elif self._db.conn.in_transaction:
                self.run("ROLLBACK TO nested")
                self.run("RELEASE nested")
            raise
        if outermost:
            callbacks, self._after_commit = self._after_commit, []
            for callback in callbacks:
                try:
                    callback()
                except Exception:
                    # The change is on disk: its author must not hear that it failed.
                    logger.exception("Telling of a change failed")

    def after_commit(self, callback: Callable[[], None]) -> None:
        """Memory and phones learn of a change only once it is on disk."""
        if self._db.conn.in_transaction:
            self._after_commit.append(callback)
        else:
            callback()

    def empty_journal(self) -> bool:
        """Empty the journal, which holds earlier copies of pages. False if another process is reading it."""
        (patience,) = self.run("PRAGMA busy_timeout").fetchone()
        self.run("PRAGMA busy_timeout = 0")
        try:
            return not self.run("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]
        finally:
            self.run(f"PRAGMA busy_timeout = {patience}")
