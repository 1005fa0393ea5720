"""Which revision of the schema a database has, and bringing it up to this version's."""

import sqlite3
from importlib.resources import as_file, files
from pathlib import Path

import sqlite_utils

from backend.settings import CannotStart
from backend.store.files import backups, server_lock


def revision_of(connection: sqlite3.Connection) -> str | None:
    """The schema's revision, or None for a database that Kostyor has never opened."""
    rows = sqlite_utils.Database(connection, execute_plugins=False)["alembic_version"].rows
    return next((str(row["version_num"]) for row in rows), None)


def is_behind(path: Path, revision: str) -> bool:
    """Refuses a revision that this version does not know."""
    scripts = (files("backend.store") / "migrations" / "versions").iterdir()
    # Each script's name begins with its revision.
    known = [script.name.partition("_")[0] for script in scripts if script.name.endswith(".py")]
    if revision < min(known):
        raise CannotStart(f"The database {path} predates the first release. Start that release on it once.")
    if revision not in known:
        raise CannotStart(
            f"The database {path} comes from a newer Kostyor. Upgrade Kostyor, or restore an older backup."
        )
    return revision != max(known)


def migrate(path: Path, *, has_lock: bool = False) -> None:
    if revision := _revision_at(path):
        if not is_behind(path, revision):
            return
        if not has_lock and server_lock.is_in_use(path):
            raise server_lock.InUse(f"An older Kostyor is using the database {path}. Restart it first.")
    _upgrade(path)


def back_up_if_behind(path: Path) -> None:
    """Back up before any migration, at start or from alembic's command line."""
    if (revision := _revision_at(path)) and is_behind(path, revision):
        backups.copy(path, backups.named(path, f"schema-{revision}"))


def _revision_at(path: Path) -> str | None:
    if not path.exists():
        return None
    with backups.reading(path) as connection:
        return revision_of(connection)


def _upgrade(path: Path) -> None:
    # Imported here: they weigh over 20 MB, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from sqlalchemy.exc import DBAPIError

    with as_file(files("backend.store") / "migrations") as scripts:
        config = Config(attributes={"path": path})
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        try:
            command.upgrade(config, "head")
        except DBAPIError as error:
            raise sqlite3.Error(str(error.orig)) from error
