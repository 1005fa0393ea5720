"""Uploaded pictures and clips. One that an action has used is kept for good: an undo may bring it back."""

import time
from typing import NamedTuple

from backend.store.database import Database
from rules.engine.state.attachments import is_clip
from rules.engine.state.pictures import size_of

UNUSED_SECONDS = 24 * 3600


class Usage(NamedTuple):
    pictures: int
    size: int
    #: How many pictures one user has, and how many of those nothing has used yet.
    own: int
    own_unused: int


def add(db: Database, campaign_id: str, user_id: int, name: str, body: bytes) -> None:
    width, height = (0, 0) if is_clip(name) else size_of(name)
    shape = {"width": width, "height": height, "body": body}
    db.insert("pictures", id=name, campaign_id=campaign_id, user_id=user_id, at=time.time(), **shape)


def uploader(db: Database, campaign_id: str, name: str) -> int | None:
    return db.value("SELECT user_id FROM pictures WHERE id = ? AND campaign_id = ?", name, campaign_id)


def body(db: Database, name: str) -> bytes | None:
    return db.value("SELECT body FROM pictures WHERE id = ?", name)


def usage(db: Database, campaign_id: str, user_id: int) -> Usage:
    sql = """SELECT count(*), total(length(body)), total(user_id = ?) FROM pictures WHERE campaign_id = ?"""
    count, size, own = db.run(sql, user_id, campaign_id).fetchone()
    # `used` lies behind the picture in its row, so only the index gives it cheaply.
    sql = "SELECT count(*) FROM pictures INDEXED BY pictures_unused WHERE NOT used AND user_id = ?"
    return Usage(count, int(size), int(own), db.run(sql, user_id).fetchone()[0])


def mark_used(db: Database, name: str) -> None:
    db.run("UPDATE pictures SET used = 1 WHERE id = ? AND NOT used", name)


def forget_unused(db: Database) -> None:
    db.run("DELETE FROM pictures WHERE NOT used AND at < ?", time.time() - UNUSED_SECONDS)
