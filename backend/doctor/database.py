"""The database, its disk and its backups. Nothing is made or migrated."""

import os
import shutil
import sqlite3
import time
from pathlib import Path

from backend.doctor import rows
from backend.doctor.finding import Finding
from backend.settings import CannotStart, Settings
from backend.store import schema
from backend.store.files import backups, server_lock

_STALE_DAYS = 2


def is_served(path: Path) -> bool:
    try:
        return os.path.exists(path) and server_lock.is_in_use(path)
    except CannotStart:
        return False


def examine(settings: Settings) -> list[Finding]:
    path = settings.database
    nearest = next(place for place in (path, *path.absolute().parents) if os.path.exists(place))
    folder = path.parent if nearest == path else nearest
    if not (folder.is_dir() and os.access(folder, os.W_OK) and os.access(nearest, os.W_OK)):
        remedy = "Point DATABASE_PATH into a folder that this user may write to."
        return [Finding("problem", "Database", f"{path} cannot be written.", remedy)]
    if nearest != path:
        remedy = "If you expected campaigns here, check DATABASE_PATH and the working folder."
        text = f"there is none at {path} yet; the first start makes it."
        return [Finding("note", "Database", text, remedy)]
    return [*_contents(path), _room(path), _backups(path, settings.daily_backups)]


def _contents(path: Path) -> list[Finding]:
    try:
        with backups.reading(path) as connection:
            damage = backups.damage(connection)
            revision = None if damage else schema.revision_of(connection)
            is_behind = revision is None or schema.is_behind(path, revision)
            count = connection.execute("SELECT count(*) FROM campaigns").fetchone()[0] if revision else 0
        unreadable = "" if damage else rows.summary(path)
    except sqlite3.Error as error:
        damage = str(error)
    except CannotStart:
        remedy = "Upgrade Kostyor, or put an older backup in its place with `kostyor restore FILE`."
        return [Finding("problem", "Database", f"{path} comes from a newer Kostyor.", remedy)]
    if damage:
        newest = next(reversed(backups.dailies(path)), "FILE")
        remedy = f"Stop Kostyor and run `kostyor restore {newest}`."
        return [Finding("problem", "Database", f"{path} is damaged: {damage}.", remedy)]
    if unreadable:
        remedy = (
            "Play goes on without them, and a GM can mend an entity under /pages. To get a row back, "
            "stop Kostyor and copy it from a backup, or run `kostyor restore FILE`."
        )
        findings = [Finding("problem", "Database", f"{path} has damaged rows: {unreadable}.", remedy)]
    else:
        later = " The next start backs it up and migrates it." if is_behind else ""
        findings = [Finding("ok", "Database", f"{path} is whole. Campaigns: {count}.{later}")]
    if places := rows.set_aside(path):
        text = f"play has replaced these damaged ones: {'; '.join(places[-rows.MOST_NAMED :])}."
        findings.append(Finding("note", "Rows", text, "What they held is kept in the table damaged_rows."))
    return findings


def _room(path: Path) -> Finding:
    free, needed = shutil.disk_usage(path.parent).free, path.stat().st_size + backups.SPARE_BYTES
    if free >= needed:
        return Finding("ok", "Disk", f"{free // 2**20} MB free.")
    text = f"{free // 2**20} MB free, and a backup needs {needed // 2**20} MB."
    return Finding("problem", "Disk", text, "Free some space, or lower DAILY_BACKUPS and delete old backups.")


def _backups(path: Path, kept: int) -> Finding:
    if not kept:
        return Finding("note", "Backups", "DAILY_BACKUPS is 0.", "Run `kostyor backup FILE` yourself.")
    dailies = backups.dailies(path)
    if dailies and time.time() - dailies[-1].stat().st_mtime < _STALE_DAYS * 24 * 3600:
        return Finding("ok", "Backups", f"the newest is {dailies[-1]}.")
    remedy = "One is made within five minutes of a start. If it is not, Kostyor's log says why."
    return Finding("note", "Backups", f"none from the last {_STALE_DAYS} days.", remedy)
