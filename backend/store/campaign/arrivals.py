"""Imported campaigns that no group has taken yet. Until then one is closed, and has no chat and no member."""

import time

from backend.store.campaign import campaigns, erasures
from backend.store.campaign.campaigns import CampaignRow
from backend.store.database import Database

DAYS = 7
#: The sender of what `kostyor import` brings.
OPERATOR = 0
_AT_A_TIME = {"entries": 200, "bases": 200, "pictures": 4}


def add(db: Database, campaign: CampaignRow, sender: int) -> None:
    campaigns.add(db, campaign)
    db.insert("arrivals", campaign_id=campaign.id, user_id=sender, at=time.time(), is_whole=False)


def mark_whole(db: Database, campaign_id: str) -> None:
    db.run("UPDATE arrivals SET is_whole = 1 WHERE campaign_id = ?", campaign_id)


def is_waiting(db: Database, campaign_id: str) -> bool:
    which = "campaign_id = ? AND is_whole AND at >= ?"
    return db.table("arrivals").count_where(which, [campaign_id, _oldest()]) > 0


def settle(db: Database, row: CampaignRow) -> None:
    db.table("arrivals").delete_where("campaign_id = ?", [row.id])
    campaigns.update(db, row, "chat_id", "thread_id", "owner", "adopted_at", "is_open")


def outdated(db: Database, sender: int, newest: str) -> list[str]:
    """The imports that no group took in time, and this sender's earlier ones."""
    sql = """SELECT campaign_id FROM arrivals
             WHERE at < ? OR (user_id = ? AND user_id != ? AND campaign_id != ?)"""
    return [name for (name,) in db.run(sql, _oldest(), sender, OPERATOR, newest).fetchall()]


def discard(db: Database, campaign_id: str) -> None:
    """Delete an import that no group has taken. The transactions are short, since play waits for each."""
    with db.transaction():
        if not db.run("UPDATE arrivals SET is_whole = 0 WHERE campaign_id = ?", campaign_id).rowcount:
            return
    for table, count in _AT_A_TIME.items():
        deleted = count
        while deleted:
            with db.transaction():
                deleted = erasures.delete(db, table, count, "campaign_id = ?", campaign_id)
            give_way()
    with db.transaction():
        db.run("DELETE FROM campaigns WHERE id = ?", campaign_id)


def give_way() -> None:
    """SQLite keeps no queue of writers: one that waits gets in only if the lock is left alone a moment."""
    time.sleep(0.005)


def _oldest() -> float:
    return time.time() - DAYS * 24 * 3600
