"""A row that cannot be read costs only itself. It is named in the log, and kept when it is written over."""

import logging
import time
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from backend.store.database import Database
from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

T = TypeVar("T")

#: What a parser, an upgrade, a model or a model's own validators raise.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, Refusal)


def place(column: str, key: object, campaign_id: str = "") -> str:
    """How the log, the doctor and an export name a row."""
    return f"{column} of {key}" + (f" in campaign {campaign_id}" if campaign_id else "")


def read(parse: Callable[[], T], otherwise: T, column: str, key: object, campaign_id: str = "") -> T:
    try:
        return parse()
    except UNREADABLE:
        report(place(column, key, campaign_id))
        return otherwise


@lru_cache(maxsize=1000)
def report(where: str) -> None:
    """Log a damaged row once, and without the error, which would quote its secrets."""
    logger.error("A damaged row cannot be read: %s. Run `kostyor doctor`", where)


def set_aside(db: Database, campaign_id: str, where: str, body: str | bytes) -> None:
    db.insert("damaged_rows", campaign_id=campaign_id, place=where, body=as_bytes(body), at=time.time())
    logger.warning("A damaged row is replaced, and kept in the table damaged_rows: %s", where)


def has_had(db: Database, campaign_id: str) -> bool:
    return bool(db.value("SELECT 1 FROM damaged_rows WHERE campaign_id = ?", campaign_id))


def as_bytes(body: str | bytes) -> bytes:
    return body if isinstance(body, bytes) else body.encode(errors="surrogateescape")
