"""Idempotency keys, written with the change that they stand for, so that it applies exactly once."""

import time
from typing import NamedTuple

from backend.store.database import Database

# Telegram redelivers for a day at most; a phone retries for far less.
KEPT_SECONDS = 30 * 24 * 3600


class Receipt(NamedTuple):
    fingerprint: str = ""
    revision: int = 0


#: Holds the key of an action that its sender gave up on, so that it is refused if it arrives late.
WITHDRAWN = Receipt("withdrawn")


def of_action(campaign_id: str, user_id: int, key: str) -> str:
    return f"api:{campaign_id}:{user_id}:{key}"


def find(db: Database, key: str) -> Receipt | None:
    row = db.run("SELECT fingerprint, revision FROM receipts WHERE key = ?", key).fetchone()
    return Receipt(*row) if row else None


def add(db: Database, key: str, receipt: Receipt) -> None:
    db.insert("receipts", key=key, at=time.time(), **receipt._asdict())


def claim(db: Database, key: str) -> bool:
    """Record the key. Gives whether it was new."""
    if find(db, key):
        return False
    add(db, key, Receipt())
    return True


def forget_old(db: Database) -> None:
    db.run("DELETE FROM receipts WHERE at < ?", time.time() - KEPT_SECONDS)
