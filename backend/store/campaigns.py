"""Campaigns, who belongs to them, and their state."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

import orjson

from backend.store import formats
from backend.store.database import Database
from rules.core.frozen import Frozen
from rules.core.phrases import Language

Role = Literal["gm", "player"]


@dataclass(frozen=True)
class CampaignRow:
    id: str
    ruleset: str
    title: str
    language: Language
    chat_id: int
    #: The forum topic, or 0.
    thread_id: int
    is_open: bool
    created_at: float


@dataclass(frozen=True)
class Member:
    user_id: int
    name: str
    role: Role
    revision: int = 0
    creatures: frozenset[str] = frozenset()


def add(db: Database, campaign: CampaignRow) -> None:
    db.insert("campaigns", **asdict(campaign))


def find(db: Database, campaign_id: str) -> CampaignRow | None:
    row = db.run("SELECT * FROM campaigns WHERE id = ?", campaign_id).fetchone()
    return CampaignRow(**row) if row else None


def open_in_chat(db: Database, chat_id: int, thread_id: int) -> str | None:
    sql = "SELECT id FROM campaigns WHERE is_open AND chat_id = ? AND thread_id = ?"
    row = db.run(sql, chat_id, thread_id).fetchone()
    return str(row["id"]) if row else None


def of_user(db: Database, user_id: int) -> list[tuple[CampaignRow, Role]]:
    """Open campaigns first, and among them the one chosen last."""
    sql = """SELECT campaigns.*, role FROM members JOIN campaigns ON id = campaign_id
             WHERE user_id = ? ORDER BY is_open DESC, chosen_at DESC"""
    return [(CampaignRow(*row[:-1]), row["role"]) for row in db.run(sql, user_id)]


def close(db: Database, campaign_id: str) -> None:
    db.run("UPDATE campaigns SET is_open = 0 WHERE id = ?", campaign_id)


def move_chat(db: Database, old: int, new: int) -> list[str]:
    moved = db.run("UPDATE OR IGNORE campaigns SET chat_id = ? WHERE chat_id = ? RETURNING id", new, old)
    return [row["id"] for row in moved.fetchall()]


def members(db: Database, campaign_id: str) -> dict[int, Member]:
    seats = db.run("SELECT user_id, creature_id FROM seats WHERE campaign_id = ?", campaign_id).fetchall()
    rows = db.run("SELECT user_id, name, role, revision FROM members WHERE campaign_id = ?", campaign_id)
    return {
        row["user_id"]: Member(
            **row, creatures=frozenset(held for user, held in seats if user == row["user_id"])
        )
        for row in rows
    }


def put_member(db: Database, campaign_id: str, member: Member) -> None:
    sql = """INSERT INTO members VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET name = excluded.name, role = excluded.role, chosen_at = excluded.chosen_at"""
    db.run(sql, campaign_id, member.user_id, member.name, member.role, member.revision, time.time())
    for creature_id in member.creatures:
        db.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", campaign_id, creature_id, member.user_id)


def choose(db: Database, campaign_id: str, user_id: int) -> None:
    """Make it the campaign that this person's private chat acts on."""
    sql = "UPDATE members SET chosen_at = ? WHERE campaign_id = ? AND user_id = ?"
    db.run(sql, time.time(), campaign_id, user_id)


def put_revisions(db: Database, campaign_id: str, changed: Iterable[Member]) -> None:
    for member in changed:
        sql = "UPDATE members SET revision = ? WHERE campaign_id = ? AND user_id = ?"
        db.run(sql, member.revision, campaign_id, member.user_id)


def entities(db: Database, campaign: CampaignRow) -> dict[str, Any]:
    rows = db.run("SELECT key, version, body FROM entities WHERE campaign_id = ?", campaign.id)
    return {
        key: formats.upgraded(campaign.ruleset, key, version, orjson.loads(body))
        for key, version, body in rows
    }


def put_entities(db: Database, campaign_id: str, changed: Mapping[str, Frozen | None]) -> None:
    for key, entity in changed.items():
        if entity is None:
            db.run("DELETE FROM entities WHERE campaign_id = ? AND key = ?", campaign_id, key)
        else:
            sql = """INSERT INTO entities VALUES (?, ?, ?, ?)
                     ON CONFLICT DO UPDATE SET version = excluded.version, body = excluded.body"""
            db.run(sql, campaign_id, key, formats.VERSION, entity.model_dump_json())
