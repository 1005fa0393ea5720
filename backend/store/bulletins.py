"""Private messages that more news may join or that could not be delivered, and who cannot be reached."""

import sqlite3
from dataclasses import dataclass
from typing import Literal

from backend.store import columns, damage
from backend.store.customs import Kind
from backend.store.database import Database
from backend.store.formats import to_json

#: A line of Telegram's HTML, with its kind.
Line = tuple[Kind, str]


@dataclass(frozen=True)
class Bulletin:
    id: int
    campaign_id: str
    user_id: int
    at: float
    #: More news may join an `open` one. A `closed` one is kept only until it has been sent.
    state: Literal["open", "closed", "failed"]
    lines: tuple[Line, ...]

    @property
    def slot(self) -> str:
        return f"bulletin:{self.id}"


def add(db: Database, campaign_id: str, user_id: int, at: float, lines: tuple[Line, ...]) -> Bulletin:
    added = db.insert("bulletins", campaign_id=campaign_id, user_id=user_id, at=at, lines=to_json(lines))
    return Bulletin(added.lastrowid or 0, campaign_id, user_id, at, "open", lines)


def of_user(db: Database, user_id: int) -> list[Bulletin]:
    """Oldest first."""
    return [
        _bulletin(row) for row in db.run("SELECT * FROM bulletins WHERE user_id = ? ORDER BY id", user_id)
    ]


def put(db: Database, bulletin: Bulletin) -> None:
    sql = "UPDATE bulletins SET state = ?, lines = ? WHERE id = ?"
    db.run(sql, bulletin.state, to_json(bulletin.lines), bulletin.id)


def drop(db: Database, bulletin: Bulletin) -> None:
    db.run("DELETE FROM bulletins WHERE id = ?", bulletin.id)


def is_unreachable(db: Database, user_id: int) -> bool:
    return db.run("SELECT 1 FROM unreachable WHERE user_id = ?", user_id).fetchone() is not None


def set_reachable(db: Database, user_id: int, reachable: bool) -> None:
    sql = "DELETE FROM unreachable WHERE user_id = ?" if reachable else "REPLACE INTO unreachable VALUES (?)"
    db.run(sql, user_id)


def _bulletin(row: sqlite3.Row) -> Bulletin:
    lines: tuple[Line, ...] = damage.read(
        lambda: columns.bulletin_lines(row["lines"]), (), "bulletins.lines", row["id"], row["campaign_id"]
    )
    return Bulletin(**{**dict(row), "lines": lines})
