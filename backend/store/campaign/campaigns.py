"""Campaigns, who belongs to them, and their state."""

import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from backend.store import damage, formats, packing
from backend.store.campaign import shares
from backend.store.campaign.settings import (
    LOST_MEMBER_SETTINGS,
    LOST_TABLE_SETTINGS,
    MemberSettings,
    TableSettings,
)
from backend.store.database import Database
from rules.engine.language.phrases import Language
from rules.engine.state.frozen import Frozen

#: A watcher sees what the party sees and does nothing. An applicant is one until the GM answers.
Role = Literal["gm", "player", "watcher"]

#: A larger state row is packed. A smaller one stays text, which any SQLite client shows.
LARGEST_TEXT = 1000

read_role = TypeAdapter[Role](Role).validate_python
read_language = TypeAdapter[Language](Language).validate_python


@dataclass(frozen=True)
class CampaignRow:
    id: str
    ruleset: str
    title: str
    language: Language
    chat_id: int
    #: The forum topic, or 0. For the comments on a channel's post: minus that post's message id.
    thread_id: int
    is_open: bool
    created_at: float
    #: Stored in the column `customs`.
    settings: TableSettings = field(default_factory=TableSettings)
    #: The group's name as the bot last saw it.
    chat_title: str = ""
    #: The user against whose limits the campaign counts; 0 for nobody.
    owner: int = 0
    #: For an imported campaign: when its group took it.
    adopted_at: float | None = None

    @property
    def started_at(self) -> float:
        return self.adopted_at or self.created_at

    @property
    def mechanics_thread_id(self) -> int:
        topic = self.settings.mechanics_topic
        return self.thread_id if topic is None else topic


@dataclass(frozen=True)
class Member:
    user_id: int
    name: str
    role: Role
    revision: int = 0
    creatures: frozenset[str] = frozenset()
    #: Stored in the column `habits`.
    settings: MemberSettings = field(default_factory=MemberSettings)

    def is_away(self, now: float) -> bool:
        return self.settings.away_until > now


class EntityRow(NamedTuple):
    key: str
    version: int
    stored: str | bytes
    #: The checksum of the body as it was written. A row older than this column has none.
    checksum: int | None

    @property
    def body(self) -> str | bytes:
        """Its JSON, or what is stored if that cannot be unpacked."""
        return _unpacked(self.stored) or self.stored

    @property
    def is_vouched_for(self) -> bool:
        return self.checksum == _checksum(self.body)


def add(db: Database, campaign: CampaignRow) -> None:
    columns = dict(vars(campaign))
    columns["customs"] = columns.pop("settings").model_dump_json()
    db.insert("campaigns", **columns)


def find(db: Database, campaign_id: str) -> CampaignRow | None:
    sql = "SELECT * FROM campaigns WHERE id = ? AND id NOT IN (SELECT campaign_id FROM erasures)"
    row = db.run(sql, campaign_id).fetchone()
    return _campaign(row) if row else None


def open_in_chat(db: Database, chat_id: int, thread_id: int) -> str | None:
    """The campaign that runs in this place, or has its mechanics here."""
    sql = """SELECT id FROM campaigns WHERE is_open AND chat_id = ? AND ? IN (
             thread_id, CASE WHEN json_valid(customs) THEN json_extract(customs, '$.mechanics_topic') END)"""
    return db.value(sql, chat_id, thread_id)


def of_user(db: Database, user_id: int) -> list[tuple[CampaignRow, Role]]:
    """The user's campaigns: open ones first, and among them the one chosen last."""
    sql = """SELECT campaigns.*, role FROM members JOIN campaigns ON id = campaign_id
             WHERE user_id = ? ORDER BY is_open DESC, chosen_at DESC"""
    return [(_campaign(row), _role(row["id"], user_id, row["role"])) for row in db.run(sql, user_id)]


def all_open_in_chat(db: Database, chat_id: int) -> list[str]:
    """The ids of a group's open campaigns. A forum may have one in each topic."""
    return [row["id"] for row in db.run("SELECT id FROM campaigns WHERE is_open AND chat_id = ?", chat_id)]


def all_open(db: Database) -> list[str]:
    return [row["id"] for row in db.run("SELECT id FROM campaigns WHERE is_open")]


def update(db: Database, campaign: CampaignRow, *fields: str) -> None:
    """Store these fields of the row. Its settings go through `put_settings`."""
    sql = f"UPDATE campaigns SET {', '.join(f'{name} = ?' for name in fields)} WHERE id = ?"
    db.run(sql, *(getattr(campaign, name) for name in fields), campaign.id)


def put_settings(db: Database, campaign: CampaignRow) -> None:
    (old,) = db.run("SELECT customs FROM campaigns WHERE id = ?", campaign.id).fetchone()
    if _table_settings(campaign.id, old) is LOST_TABLE_SETTINGS:
        damage.set_aside(db, campaign.id, damage.place("campaigns.customs", campaign.id), old)
    db.run("UPDATE campaigns SET customs = ? WHERE id = ?", campaign.settings.model_dump_json(), campaign.id)


def name_chat(db: Database, chat_id: int, title: str) -> list[str]:
    """Store the group's title. Gives the campaigns that had another."""
    sql = "UPDATE campaigns SET chat_title = ?1 WHERE chat_id = ?2 AND chat_title != ?1 RETURNING id"
    return [row["id"] for row in db.run(sql, title, chat_id).fetchall()]


def move_chat(db: Database, old: int, new: int) -> list[str]:
    moved = db.run("UPDATE OR IGNORE campaigns SET chat_id = ? WHERE chat_id = ? RETURNING id", new, old)
    return [row["id"] for row in moved.fetchall()]


def members(db: Database, campaign_id: str) -> dict[int, Member]:
    seats = db.run("SELECT user_id, creature_id FROM seats WHERE campaign_id = ?", campaign_id).fetchall()
    sql = "SELECT user_id, name, role, revision, habits FROM members WHERE campaign_id = ? ORDER BY rowid"
    return {
        user_id: Member(
            user_id,
            name,
            _role(campaign_id, user_id, role),
            revision,
            frozenset(held for user, held in seats if user == user_id),
            _member_settings(campaign_id, user_id, settings),
        )
        for user_id, name, role, revision, settings in db.run(sql, campaign_id)
    }


def put_member(db: Database, campaign_id: str, member: Member) -> None:
    _keep_damaged_settings(db, campaign_id, member.user_id)
    sql = """INSERT INTO members VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET name = excluded.name, role = excluded.role, habits = excluded.habits"""
    settings = member.settings.model_dump_json()
    db.run(sql, campaign_id, member.user_id, member.name, member.role, member.revision, time.time(), settings)
    db.run("DELETE FROM seats WHERE campaign_id = ? AND user_id = ?", campaign_id, member.user_id)
    for creature_id in member.creatures:
        db.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", campaign_id, creature_id, member.user_id)


def remove_member(db: Database, campaign_id: str, user_id: int) -> None:
    _keep_damaged_settings(db, campaign_id, user_id)
    db.run("DELETE FROM members WHERE campaign_id = ? AND user_id = ?", campaign_id, user_id)


def choose(db: Database, campaign_id: str, user_id: int) -> None:
    """Make this the campaign that the person's private chat acts on."""
    sql = "UPDATE members SET chosen_at = ? WHERE campaign_id = ? AND user_id = ?"
    db.run(sql, time.time(), campaign_id, user_id)


def put_revisions(db: Database, campaign_id: str, changed: Iterable[Member]) -> None:
    for member in changed:
        sql = "UPDATE members SET revision = ? WHERE campaign_id = ? AND user_id = ?"
        db.run(sql, member.revision, campaign_id, member.user_id)


def entity_rows(db: Database, campaign_id: str) -> Iterator[EntityRow]:
    sql = "SELECT key, version, body, checksum FROM entities WHERE campaign_id = ? ORDER BY key"
    return map(EntityRow._make, db.run(sql, campaign_id))


def vouch_for(db: Database, campaign_id: str) -> None:
    """Store checksums for the campaign's entities, which have been read closely and found sound."""
    sql = "UPDATE entities SET checksum = ? WHERE campaign_id = ? AND key = ?"
    with db.transaction():
        rows = entity_rows(db, campaign_id)
        sums = {row.key: _checksum(row.body) for row in rows if not row.is_vouched_for}
        for key, checksum in sums.items():
            db.run(sql, checksum, campaign_id, key)


def body(db: Database, campaign_id: str, key: str, *, is_damaged: bool = False) -> bytes | None:
    """The JSON of an entity that is about to change, if it is whole and in today's format."""
    sql = """SELECT CAST(body AS BLOB), version, typeof(body) = 'text' AND json_valid(body), checksum
             FROM entities WHERE campaign_id = ? AND key = ?"""
    if row := db.run(sql, campaign_id, key).fetchone():
        stored, version, is_json, checksum = row
        whole: bytes | None = stored if is_json else _unpacked(stored)
        # The disk may also spoil it while its campaign is in memory.
        if is_damaged or whole is None:
            where = damage.place("entities.body", key, campaign_id)
            damage.set_aside(db, campaign_id, where, whole or stored)
        elif version == formats.VERSION and (not is_json or checksum == _checksum(whole)):
            return whole
    return None


class Written(NamedTuple):
    """An entity as its row holds it."""

    body: str | bytes
    checksum: int
    #: The length of its JSON, in bytes.
    size: int


def written(entity: Frozen) -> Written:
    whole = entity.__pydantic_serializer__.to_json(entity)
    stored = packing.packed(whole) if len(whole) > LARGEST_TEXT else whole.decode()
    return Written(stored, _checksum(whole), len(whole))


def put_entities(db: Database, campaign_id: str, changed: Mapping[str, Frozen | Written | None]) -> None:
    for key, entity in changed.items():
        if entity is None:
            db.run("DELETE FROM entities WHERE campaign_id = ? AND key = ?", campaign_id, key)
        else:
            sql = """INSERT INTO entities VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                     SET version = excluded.version, body = excluded.body, checksum = excluded.checksum,
                         spared = excluded.spared"""
            row = entity if isinstance(entity, Written) else written(entity)
            shares.check_row(spared=row.size)
            spared = row.size - len(row.body) if isinstance(row.body, bytes) else 0
            db.run(sql, campaign_id, key, formats.VERSION, row.body, row.checksum, spared)


def _unpacked(stored: object) -> bytes | None:
    """None for a row that is not packed, or is damaged."""
    if isinstance(stored, bytes):
        with suppress(ValueError):
            return packing.unpacked(stored)
    return None


def _checksum(body: str | bytes) -> int:
    return zlib.crc32(damage.as_bytes(body))


def _campaign(row: sqlite3.Row) -> CampaignRow:
    columns = {name: row[name] for name in CampaignRow.__dataclass_fields__ if name != "settings"}
    columns["settings"] = _table_settings(row["id"], row["customs"])
    columns["language"] = damage.read(
        lambda: read_language(row["language"]), "ru", "campaigns.language", row["id"]
    )
    return CampaignRow(**columns)


def _role(campaign_id: str, user_id: int, text: str) -> Role:
    return damage.read(lambda: read_role(text), "watcher", "members.role", user_id, campaign_id)


def _table_settings(campaign_id: str, text: str) -> TableSettings:
    parse = partial(TableSettings.model_validate_json, text)
    return damage.read(parse, LOST_TABLE_SETTINGS, "campaigns.customs", campaign_id)


def _member_settings(campaign_id: str, user_id: int, text: str) -> MemberSettings:
    parse = partial(MemberSettings.model_validate_json, text)
    return damage.read(parse, LOST_MEMBER_SETTINGS, "members.habits", user_id, campaign_id)


def _keep_damaged_settings(db: Database, campaign_id: str, user_id: int) -> None:
    old = db.value("SELECT habits FROM members WHERE campaign_id = ? AND user_id = ?", campaign_id, user_id)
    if old is not None and _member_settings(campaign_id, user_id, old) is LOST_MEMBER_SETTINGS:
        damage.set_aside(db, campaign_id, damage.place("members.habits", user_id, campaign_id), old)
