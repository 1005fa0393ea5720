"""Turn cards: the chat messages that are edited as a turn unfolds."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from backend.store import columns, damage
from backend.store.database import Database
from backend.store.formats import to_json


class Excerpt(NamedTuple):
    """A run of one log entry's events, with their own lines as the group reads them."""

    entry_id: str
    start: int
    end: int
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    id: int
    campaign_id: str
    #: Only the live card has buttons. The others wait for their last edit and are then forgotten.
    is_live: bool
    #: None until Telegram has accepted the card's message.
    message_id: int | None
    #: Counts the card's changes, so that a second press of one keyboard is known. Its column is `beat`.
    menu_version: int
    #: A closed card's text, if it has been written out ahead of sending. Otherwise it is drawn as it goes.
    lines: tuple[str, ...]
    #: What has happened so far. It is stored in the same column, after the lines.
    excerpts: tuple[Excerpt, ...]
    #: The group of a split party that it is for; empty for the main one.
    scene: str = ""


def add(
    db: Database,
    campaign_id: str,
    excerpts: Sequence[Excerpt],
    scene: str,
    *,
    is_live: bool,
) -> Card:
    card_id = db.insert(
        "cards",
        campaign_id=campaign_id,
        is_live=is_live,
        beat=0,
        lines=_written((), excerpts),
        scene=scene,
    ).lastrowid
    return Card(card_id or 0, campaign_id, is_live, None, 0, (), tuple(excerpts), scene)


def find(db: Database, card_id: int) -> Card | None:
    return _card(db.run("SELECT * FROM cards WHERE id = ?", card_id).fetchone())


def live(db: Database, campaign_id: str, scene: str = "") -> Card | None:
    sql = "SELECT * FROM cards WHERE campaign_id = ? AND is_live AND scene = ?"
    return _card(db.run(sql, campaign_id, scene).fetchone())


def live_in(db: Database, campaign_id: str, message_id: int) -> Card | None:
    sql = "SELECT * FROM cards WHERE campaign_id = ? AND is_live AND message_id = ?"
    return _card(db.run(sql, campaign_id, message_id).fetchone())


def update(db: Database, card: Card) -> None:
    sql = "UPDATE cards SET lines = ?, is_live = ?, beat = beat + 1 WHERE id = ?"
    db.run(sql, _written(card.lines, card.excerpts), card.is_live, card.id)


def set_message(db: Database, card_id: int, message_id: int) -> None:
    db.run("UPDATE cards SET message_id = ? WHERE id = ?", message_id, card_id)


def forget_messages(db: Database, campaign_id: str) -> None:
    db.run("UPDATE cards SET message_id = NULL WHERE campaign_id = ?", campaign_id)


def drop_if_closed(db: Database, card_id: int) -> None:
    db.run("DELETE FROM cards WHERE id = ? AND NOT is_live", card_id)


def _card(row: sqlite3.Row | None) -> Card | None:
    if row is None:
        return None
    card_id, campaign_id, is_live, message_id, beat, text, scene = row
    stored = damage.read(lambda: columns.card_lines(text), None, "cards.lines", card_id, campaign_id)
    if stored is None:
        stored = ("…",)
    lines = tuple(part for part in stored if isinstance(part, str))
    excerpts = tuple(Excerpt(*part) for part in stored if not isinstance(part, str))
    # A card of the first release has only its lines.
    excerpts = excerpts or (Excerpt("", 0, 0, lines),)
    return Card(card_id, campaign_id, is_live, message_id, beat, lines, excerpts, scene)


def _written(lines: Sequence[str], excerpts: Sequence[Excerpt]) -> str:
    return to_json([*lines, *map(list, excerpts)])
