"""One server to a database: each keeps campaigns in memory, so two would overwrite each other's changes."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from backend.settings import CannotStart
from backend.store.files import permissions

#: A copy that is being replaced gets this long to finish stopping.
PATIENCE_SECONDS = 2.0


class InUse(CannotStart):
    pass


@contextmanager
def sole_use(database: Path, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    """SQLite's own lock on an empty file: it works on every system, and ends with the process."""
    with ExitStack() as stack:
        try:
            permissions.make_file(file := Path(f"{database.resolve()}.lock"))
            lock = stack.enter_context(closing(sqlite3.connect(file, patience)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise InUse(f"Another Kostyor is using the database {database}. Stop it first.") from None
            cause = getattr(error, "strerror", None) or error
            raise CannotStart(
                f"Cannot write the database {database}: {cause}. Check DATABASE_PATH."
            ) from None
        yield


def is_in_use(database: Path) -> bool:
    try:
        with sole_use(database, patience=0):
            return False
    except InUse:
        return True
