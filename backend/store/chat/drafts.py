"""Half-chosen actions behind chat buttons, whose own data holds only 64 bytes."""

import time
from typing import Any

from backend.store import columns, damage
from backend.store.database import Database
from backend.store.formats import to_json
from backend.store.receipts import KEPT_SECONDS


def keep(db: Database, draft_id: str, campaign_id: str, fields: dict[str, Any]) -> None:
    db.run("REPLACE INTO drafts VALUES (?, ?, ?, ?)", draft_id, campaign_id, to_json(fields), time.time())


def find(db: Database, draft_id: str, campaign_id: str) -> dict[str, Any] | None:
    body = db.value("SELECT body FROM drafts WHERE id = ? AND campaign_id = ?", draft_id, campaign_id)
    if body is None:
        return None
    return damage.read(lambda: columns.fields(body), None, "drafts.body", draft_id, campaign_id)


def forget_old(db: Database) -> None:
    db.run("DELETE FROM drafts WHERE at < ?", time.time() - KEPT_SECONDS)
