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
class PrivateMessage:
    id: int
    campaign_id: str
    user_id: int
    at: float
    state: State
    lines: tuple[Line, ...]

    @property
    def tracking_key(self) -> str:
        return f"bulletin:{self.id}"


def add(
    db: Database, campaign_id: str, user_id: int, at: float, lines: tuple[Line, ...], state: State = "open"
) -> PrivateMessage:
    added = db.insert(
        "bulletins", campaign_id=campaign_id, user_id=user_id, at=at, state=state, lines=to_json(lines)
    )
    return PrivateMessage(added.lastrowid or 0, campaign_id, user_id, at, state, lines)


def of_user(db: Database, user_id: int) -> list[PrivateMessage]:
    """The oldest comes first."""
    return [_message(row) for row in db.run("SELECT * FROM bulletins WHERE user_id = ? ORDER BY id", user_id)]


def latest_open(db: Database, campaign_id: str, user_id: int) -> PrivateMessage | None:
    sql = "SELECT * FROM bulletins WHERE user_id = ? AND campaign_id = ? AND state = 'open' ORDER BY id DESC"
    row = db.run(f"{sql} LIMIT 1", user_id, campaign_id).fetchone()
    return _message(row) if row else None


def unseen(db: Database, campaign_id: str, user_id: int) -> list[PrivateMessage]:
    """The oldest comes first."""
    sql = f"SELECT * FROM bulletins WHERE user_id = ? AND campaign_id = ? AND {_IS_UNSEEN} ORDER BY id"
    return [_message(row) for row in db.run(sql, user_id, campaign_id)]


def drop_unseen(db: Database, campaign_id: str, user_id: int) -> None:
    """Most touches find nothing to drop, and so need no transaction."""
    if held := unseen(db, campaign_id, user_id):
        with db.transaction():
            for message in held:
                drop(db, message)


def owed_unseen(db: Database) -> list[tuple[str, int]]:
    """Each campaign and member for whom something is held back."""
    sql = f"SELECT DISTINCT campaign_id, user_id FROM bulletins WHERE {_IS_UNSEEN}"
    return [(campaign_id, user_id) for campaign_id, user_id in db.run(sql)]


def put(db: Database, message: PrivateMessage) -> None:
    sql = "UPDATE bulletins SET state = ?, lines = ? WHERE id = ?"
    db.run(sql, message.state, to_json(message.lines), message.id)


def drop(db: Database, message: PrivateMessage) -> None:
    db.run("DELETE FROM bulletins WHERE id = ?", message.id)


def is_unreachable(db: Database, user_id: int) -> bool:
    return bool(db.value("SELECT 1 FROM unreachable WHERE user_id = ?", user_id))


def set_reachable(db: Database, user_id: int, reachable: bool) -> None:
    sql = "DELETE FROM unreachable WHERE user_id = ?" if reachable else "REPLACE INTO unreachable VALUES (?)"
    db.run(sql, user_id)


def _message(row: sqlite3.Row) -> PrivateMessage:
    lines: tuple[Line, ...] = damage.read(
        lambda: columns.private_lines(row["lines"]), (), "bulletins.lines", row["id"], row["campaign_id"]
    )
    return PrivateMessage(**{**dict(row), "lines": lines})
