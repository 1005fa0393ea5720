"""The database and all that lies beside it hold every secret, so they are for their owner alone."""

import glob
import stat
from contextlib import suppress
from pathlib import Path

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_folder(folder: Path) -> None:
    """A folder that exists keeps its mode: it may be a home or a volume that others use."""
    folder.mkdir(0o700, parents=True, exist_ok=True)


def make_file(file: Path) -> None:
    """Create the file before SQLite does, which would let all read it. Its journals get the same mode."""
    file = file.resolve()
    make_folder(file.parent)
    if not file.exists():
        file.touch(0o600)


def guard(database: Path) -> None:
    """Create the database's file if it is missing, and close to others what an earlier version left open."""
    make_file(database)
    for file in exposed(database):
        # The file may be another user's, or on a disk that has no modes. The doctor names it.
        with suppress(OSError):
            file.chmod(file.stat().st_mode & stat.S_IRWXU)


def exposed(database: Path) -> list[Path]:
    """The database's files, journals, locks, backups and sandboxes that other users may open."""
    real, stem = database.resolve(), glob.escape(database.stem)
    bases = [real, *database.parent.glob(f"{stem}.sandbox*{glob.escape(database.suffix)}")]
    files = {Path(f"{base}{suffix}") for base in bases for suffix in ("", "-wal", "-shm", ".lock")}
    files.update(database.parent.glob(f"backups/{stem}-*.db*"))
    return sorted(filter(is_exposed, files))


def is_exposed(file: Path) -> bool:
    return file.is_file() and bool(file.stat().st_mode & _OTHERS)
