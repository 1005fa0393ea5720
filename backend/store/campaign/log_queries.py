"""Readings of the log by subject: one creature's earlier selves, and the dice."""

import re
import sqlite3
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import orjson
from pydantic import TypeAdapter

from backend.store import columns, damage, formats, packing
from backend.store.campaign.campaigns import CampaignRow
from backend.store.campaign.images import Images
from backend.store.database import Database
from rules.engine.state.rulings import RollRecord, seen_dice

NEWEST = 2**63 - 1
_ROLL_RECORDS = TypeAdapter(tuple[RollRecord, ...])
_SECRECY = re.compile(r'"(?:secret|gm_only)"')
#: An image that no model takes, in place of one that cannot be unpacked.
_DAMAGED = "damaged"
_CHANGES = """SELECT entries.id, version, json_quote(json_extract(replaced, ?))
              FROM mentions JOIN entries USING (seq)
              WHERE mentions.campaign_id = ? AND creature_id = ? AND kind = 'changed'
                  AND json_valid(replaced)"""


class Earlier(NamedTuple):
    entry: str
    #: The creature as that entry found it; None if it did not exist.
    image: Any


def place_of(db: Database, campaign: CampaignRow, entry_id: str) -> int | None:
    return db.value("SELECT seq FROM entries WHERE campaign_id = ? AND id = ?", campaign.id, entry_id)


def changes_before(
    db: Database, campaign: CampaignRow, creature: str, place: int, most: int
) -> Iterator[Earlier]:
    """The creature as each earlier entry that changed it found it, the newest first."""
    which = "mentions.seq < ? ORDER BY mentions.seq DESC LIMIT ?"
    return _changes(db, campaign, creature, which, place, most)


def first_change_from(db: Database, campaign: CampaignRow, creature: str, place: int) -> Earlier | None:
    found = _changes(db, campaign, creature, "mentions.seq >= ? ORDER BY mentions.seq LIMIT 1", place)
    return next(found, None)


def first_change_by_others(
    db: Database, campaign: CampaignRow, creature: str, after: int, user_id: int
) -> Earlier | None:
    """The first change of the creature by another user. Creating it does not count."""
    which = "mentions.seq > ? AND user_id != ? ORDER BY mentions.seq LIMIT 2"
    found = _changes(db, campaign, creature, which, after, user_id)
    return next((each for each in found if each.image), None)


def rolls(db: Database, campaign: CampaignRow, most: int, *, public: bool) -> Iterator[tuple[Any, Any]]:
    """The dice of the newest entries. If `public`, those that all saw, with the raw events that all heard.

    The events are left out if nothing in the entry is secret.
    """
    sql = f"""SELECT dice, events, request, id FROM (
                  SELECT id, dice, events, request FROM entries
                  WHERE campaign_id = ? {"AND is_public" if public else ""} ORDER BY seq DESC LIMIT ?
              ) WHERE dice != '[]'"""
    for row in db.run(sql, campaign.id, most):
        parse = partial(_seen, campaign, row, public)
        if seen := damage.read(parse, None, "entries", row["id"], campaign.id):
            yield seen


def _seen(campaign: CampaignRow, row: sqlite3.Row, public: bool) -> tuple[Any, Any] | None:
    thrown: Any = columns.dice(campaign.ruleset, row)
    if not public:
        return thrown, []
    events = packing.text(row["events"])
    if events and not _SECRECY.search(events + packing.text(row["request"] or "")):
        return thrown, []
    told, records = orjson.loads(events), _casts(row["request"])
    private = [event for event in told if event.get("gm_only")]
    # A line for one player may be of a roll that was not made in secret, such as with a secret item.
    if private and (records is None or any(event.get("to") for event in private)):
        return None
    if records and b'"secret"' in orjson.dumps(records):
        thrown = seen_dice(thrown, _ROLL_RECORDS.validate_python(records))
    return thrown, [event for event in told if not event.get("gm_only")]


def _casts(request: str | bytes | None) -> Any:
    """None if the entry has none, or its request is damaged."""
    try:
        return orjson.loads(packing.text(request or "{}")).get("casts")
    except damage.UNREADABLE:
        return None


def _changes(
    db: Database, campaign: CampaignRow, creature: str, which: str, *values: int
) -> Iterator[Earlier]:
    key = f"creature:{creature}"
    rows = db.run(f"{_CHANGES} AND {which}", f'$."{key}"', campaign.id, creature, *values)
    images = Images(db.run, campaign.id)

    def parse(version: int, stored: str) -> Any:
        image = images.whole(key, orjson.loads(stored))
        return image and formats.upgraded(campaign.ruleset, key, version, image)

    return (
        Earlier(entry, damage.read(partial(parse, *stored), _DAMAGED, "entries.replaced", entry, campaign.id))
        for entry, *stored in rows.fetchall()
    )
