"""Finding the rows that cannot be read, which SQLite's own check takes for whole."""

import sqlite3
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from backend.bot.outgoing.messages import OutgoingMessage
from backend.pictures import codec
from backend.store import columns, damage, packing, schema
from backend.store.campaign import campaigns
from backend.store.campaign.campaigns import CampaignRow, EntityRow
from backend.store.campaign.images import Images
from backend.store.campaign.settings import MemberSettings, TableSettings
from backend.store.database import read_text
from backend.store.files import backups
from backend.table import games
from backend.table.integrity import inspection, salvage, stored_entities
from backend.table.integrity.unknown_keys import Trial, homes
from rules.engine.state.world import World
from rules.features.homebrew.entries import ruleset_of

MOST_NAMED = 20
#: Each column with the one that names its row, and its reader.
_PLAIN: dict[str, tuple[str, Callable[[Any], object]]] = {
    "campaigns.ruleset": ("id", games.ruleset),
    "campaigns.language": ("id", campaigns.read_language),
    "members.role": ("user_id", campaigns.read_role),
    "campaigns.customs": ("id", TableSettings.model_validate_json),
    "members.habits": ("user_id", MemberSettings.model_validate_json),
    "bases.body": ("key", packing.unpacked),
    "cards.lines": ("id", columns.card_lines),
    "bulletins.lines": ("id", columns.private_lines),
    "drafts.body": ("id", columns.fields),
    "outbox.body": ("id", OutgoingMessage.model_validate_json),
    "quotes.letter": ("message_id", OutgoingMessage.model_validate_json),
    "inbox.body": ("id", columns.fields),
}


def summary(path: Path) -> str:
    """The damaged rows of a database of any revision, in a line. Empty if it has none."""
    with backups.reading(path) as connection:
        connection.row_factory, connection.text_factory = sqlite3.Row, read_text
        # As of one commit, or a server's changes would look like missing rows.
        connection.execute("BEGIN")
        found = list(islice(_damaged(connection), MOST_NAMED + 1)) if schema.revision_of(connection) else []
    return "; ".join(found[:MOST_NAMED]) + ("; and more" if len(found) > MOST_NAMED else "")


def set_aside(path: Path) -> list[str]:
    with backups.reading(path) as connection:
        return [row["place"] for row in Database(connection, execute_plugins=False)["damaged_rows"].rows]


def _damaged(connection: sqlite3.Connection) -> Iterator[str]:
    going = "SELECT campaign_id FROM erasures UNION SELECT campaign_id FROM arrivals WHERE NOT is_whole"
    has_erasures = _has(connection, "erasures.campaign_id")
    skipped = {name for (name,) in connection.execute(going)} if has_erasures else set()
    for row in connection.execute("SELECT id, ruleset, title FROM campaigns").fetchall():
        if row["id"] not in skipped:
            campaign = CampaignRow(**row, language="en", chat_id=0, thread_id=0, is_open=True, created_at=0)
            campaign = salvage.with_known_game(campaign, _entity_rows(connection, campaign.id))
            reading = salvage.entities_from(campaign, _entity_rows(connection, campaign.id))
            world = World.of(reading.entities)
            error = salvage.fault(campaign, world)
            for key in sorted(reading.lost.union(stored_entities.misfits(world))):
                yield damage.place("entities.body", key, campaign.id)
            if error and not reading.lost:
                yield f"the state of campaign {campaign.id}, which cannot be shown ({type(error).__name__})"
            trial = None if error else Trial(ruleset_of(games.ruleset(campaign.ruleset), world), world)
            yield from _of_log(connection, campaign, trial)
    for column, (key, read) in _PLAIN.items():
        table, name = column.split(".")
        if not _has(connection, column):
            continue
        for row in connection.execute(f"SELECT * FROM {table}"):
            if not _reads(partial(read, row[name])):
                yield damage.place(column, row[key], dict(row).get("campaign_id", ""))
    if _has(connection, "pictures.body"):
        for name, campaign_id, body in connection.execute("SELECT id, campaign_id, body FROM pictures"):
            if not codec.is_sound(name, body):
                yield damage.place("pictures.body", name, campaign_id)


def _entity_rows(connection: sqlite3.Connection, campaign_id: str) -> Iterator[EntityRow]:
    checksum = "checksum" if _has(connection, "entities.checksum") else "NULL"
    sql = f"SELECT key, version, body, {checksum} FROM entities WHERE campaign_id = ?"
    return map(EntityRow._make, connection.execute(sql, (campaign_id,)))


def _of_log(connection: sqlite3.Connection, campaign: CampaignRow, trial: Trial | None) -> Iterator[str]:
    usual = inspection.entry_columns(
        Images(lambda sql, *values: connection.execute(sql, values), campaign.id)
    )

    @cache
    def has_existed(scene: str) -> bool:
        sql = "SELECT 1 FROM entries WHERE campaign_id = ? AND instr(replaced, ?)"
        return connection.execute(sql, (campaign.id, f'"scene:{scene}"')).fetchone() is not None

    def replaced(game: str, entry: sqlite3.Row) -> None:
        images = usual["replaced"](game, entry)
        if trial and not trial.passes(images):
            raise ValueError("it names content that no list has")
        if trial and not all(map(has_existed, homes(images) - trial.world.scenes.keys())):
            raise ValueError("a creature is in no scene")

    readers = {
        name: read
        for name, read in {**usual, "replaced": replaced}.items()
        if _has(connection, f"entries.{name}")
    }
    sql = "SELECT * FROM entries WHERE campaign_id = ? ORDER BY seq"
    for entry in connection.execute(sql, (campaign.id,)):
        for name, read in readers.items():
            if not _reads(partial(read, campaign.ruleset, entry)):
                yield damage.place(f"entries.{name}", entry["id"], campaign.id)


def _has(connection: sqlite3.Connection, column: str) -> bool:
    sql = "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"
    return connection.execute(sql, column.split(".")).fetchone() is not None


def _reads(read: Callable[[], Any]) -> bool:
    try:
        read()
    except damage.UNREADABLE:
        return False
    return True
