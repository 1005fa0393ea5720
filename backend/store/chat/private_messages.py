"""Private messages that are held back, open to more news or undelivered, and who cannot be reached."""

import sqlite3
from dataclasses import dataclass
from typing import Literal

from backend.store import columns, damage
from backend.store.campaign.settings import Kind
from backend.store.database import Database
from backend.store.formats import to_json

#: A line of Telegram's HTML, with its kind.
Line = tuple[Kind, str]
#: More news may join an `open` one. A `closed` one is kept only until it has been sent.
#: An `unseen` one is held back while its member watches the app.
#: So is an `unseen-picture`, whose lines are a picture's id and its entry's mark.
State = Literal["open", "closed", "failed", "unseen", "unseen-picture"]

_IS_UNSEEN = "state IN ('unseen', 'unseen-picture')"


@dataclass(frozen=True)
class Bulletin:
    id: int
    campaign_id: str
    user_id: int
    at: float
    state: State
    lines: tuple[Line, ...]

    @property
    def slot(self) -> str:
        return f"bulletin:{self.id}"


def add(
    db: Database, campaign_id: str, user_id: int, at: float, lines: tuple[Line, ...], state: State = "open"
) -> Bulletin:
    added = db.insert(
        "bulletins", campaign_id=campaign_id, user_id=user_id, at=at, state=state, lines=to_json(lines)
    )
    return Bulletin(added.lastrowid or 0, campaign_id, user_id, at, state, lines)


def of_user(db: Database, user_id: int) -> list[Bulletin]:
    """Oldest first."""
    return [
        _bulletin(row) for row in db.run("SELECT * FROM bulletins WHERE user_id = ? ORDER BY id", user_id)
    ]


def unseen(db: Database, campaign_id: str, user_id: int) -> list[Bulletin]:
    """Oldest first."""
    sql = f"SELECT * FROM bulletins WHERE user_id = ? AND campaign_id = ? AND {_IS_UNSEEN} ORDER BY id"
    return [_bulletin(row) for row in db.run(sql, user_id, campaign_id)]


def drop_unseen(db: Database, campaign_id: str, user_id: int) -> None:
    """Most touches find nothing to drop, and so need no transaction."""
    if held := unseen(db, campaign_id, user_id):
        with db.transaction():
            for bulletin in held:
                drop(db, bulletin)


def owed_unseen(db: Database) -> list[tuple[str, int]]:
    """Each campaign and member for whom something is held back."""
    sql = f"SELECT DISTINCT campaign_id, user_id FROM bulletins WHERE {_IS_UNSEEN}"
    return [(campaign_id, user_id) for campaign_id, user_id in db.run(sql)]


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
