"""Opening and migrating the database, and the one way to write to it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import as_file, files
from pathlib import Path
from typing import Any

import sqlite_utils
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import DBAPIError

from backend.settings import CannotStart


class Database:
    def __init__(self, path: Path) -> None:
        try:
            _migrate(path)
            self._db = sqlite_utils.Database(path, execute_plugins=False)
            self._db.conn.row_factory = sqlite3.Row
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self._db.execute(f"PRAGMA {pragma}")
        except (OSError, sqlite3.Error, DBAPIError) as error:
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            raise CannotStart(f"Cannot write the database {path}: {cause}. Check DATABASE_PATH.") from None
        except CommandError:
            raise CannotStart(f"The database {path} comes from a newer Kostyor. Upgrade Kostyor.") from None
        self._after_commit: list[Callable[[], None]] = []

    def close(self) -> None:
        self._db.close()

    def run(self, sql: str, *values: Any) -> sqlite3.Cursor:
        return self._db.execute(sql, values)

    def insert(self, table: str, **row: Any) -> sqlite3.Cursor:
        # sqlite-utils' own insert reads the schema each time, which costs more than the write.
        return self.run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", *row.values()
        )

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing; a nested one is a savepoint. Never `await` inside."""
        outermost = not self._db.conn.in_transaction
        promised = len(self._after_commit)
        try:
            if outermost:
                self._db.execute("BEGIN IMMEDIATE")
                yield
                self._db.execute("COMMIT")
            else:
                with self._db.atomic():
                    yield
        except BaseException:
            del self._after_commit[promised:]
            if outermost:
                self._db.rollback()
            raise
        if outermost:
            callbacks, self._after_commit = self._after_commit, []
            for callback in callbacks:
                callback()

    def after_commit(self, callback: Callable[[], None]) -> None:
        """Memory and phones learn of a change only once it is on disk."""
        if self._db.conn.in_transaction:
            self._after_commit.append(callback)
        else:
            callback()


def _migrate(path: Path) -> None:
    with as_file(files("backend.store") / "migrations") as scripts:
        config = Config(attributes={"path": path})
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        command.upgrade(config, "head")
