"""One row for each thing that a table waits for: since when, and when its reminder and deadline are due."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from backend.store.database import Database

#: The key of the timer that a campaign has while something in it is due to play itself.
CHAIN = "chain"


@dataclass(frozen=True)
class Timer:
    key: str
    since: float
    #: The reminder and the deadline count from here. A pause starts them afresh.
    counts_from: float
    not_before: float = 0
    stage: Literal["waiting", "reminded", "overdue"] = "waiting"
    remind_at: float | None = None
    due_at: float | None = None


def of_campaign(db: Database, campaign_id: str) -> dict[str, Timer]:
    rows = db.run("SELECT * FROM timers WHERE campaign_id = ?", campaign_id)
    return {row["key"]: Timer(*row[1:]) for row in rows}


def put(db: Database, campaign_id: str, timer: Timer) -> None:
    db.run("REPLACE INTO timers VALUES (?, ?, ?, ?, ?, ?, ?, ?)", campaign_id, *vars(timer).values())


def drop(db: Database, campaign_id: str, keys: Iterable[str]) -> None:
    for key in keys:
        db.run("DELETE FROM timers WHERE campaign_id = ? AND key = ?", campaign_id, key)


def due(db: Database, now: float, most: int) -> list[str]:
    """The campaigns that have a reminder or a deadline to see to."""
    sql = """SELECT campaign_id FROM timers WHERE remind_at <= ?1
             UNION SELECT campaign_id FROM timers WHERE due_at <= ?1 AND due_at > 0 LIMIT ?2"""
    return [row["campaign_id"] for row in db.run(sql, now, most)]


def chained(db: Database) -> list[str]:
    """The campaigns that have the `CHAIN` timer."""
    return [row[0] for row in db.run("SELECT campaign_id FROM timers WHERE due_at = 0 AND key = ?", CHAIN)]


def ahead_of(db: Database, now: float, grace: float, most: int) -> list[str]:
    """The campaigns in which a wait or an absence is counted from a moment that has not come yet."""
    sql = """SELECT campaign_id FROM timers WHERE max(since, counts_from, not_before - ?2) > ?1
             UNION SELECT campaign_id FROM members JOIN campaigns ON id = campaign_id
             WHERE is_open AND json_valid(habits) AND json_extract(habits, '$.away_since') > ?1
             LIMIT ?3"""
    return [row["campaign_id"] for row in db.run(sql, now, grace, most)]
