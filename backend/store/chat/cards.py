"""Turn cards: the chat messages that are edited as a turn unfolds."""

import sqlite3
from dataclasses import dataclass

from backend.store import columns, damage
from backend.store.database import Database
from backend.store.formats import to_json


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
    #: The heading and what has happened so far, as the group reads them.
    lines: tuple[str, ...]
    #: The group of a split party that it is for; empty for the main one.
    scene: str = ""


def add(db: Database, campaign_id: str, lines: tuple[str, ...], scene: str = "") -> Card:
    card_id = db.insert(
        "cards", campaign_id=campaign_id, is_live=True, beat=0, lines=to_json(lines), scene=scene
    ).lastrowid
    return Card(card_id or 0, campaign_id, True, None, 0, lines, scene)


def find(db: Database, card_id: int) -> Card | None:
    return _card(db.run("SELECT * FROM cards WHERE id = ?", card_id).fetchone())


def live(db: Database, campaign_id: str, scene: str = "") -> Card | None:
    sql = "SELECT * FROM cards WHERE campaign_id = ? AND is_live AND scene = ?"
    return _card(db.run(sql, campaign_id, scene).fetchone())


def live_in(db: Database, campaign_id: str, message_id: int) -> Card | None:
    sql = "SELECT * FROM cards WHERE campaign_id = ? AND is_live AND message_id = ?"
    return _card(db.run(sql, campaign_id, message_id).fetchone())


def update(db: Database, card: Card, more: tuple[str, ...] = (), *, is_live: bool = True) -> None:
    sql = "UPDATE cards SET lines = ?, is_live = ?, beat = beat + 1 WHERE id = ?"
    db.run(sql, to_json(card.lines + more), is_live, card.id)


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
    lines = damage.read(lambda: columns.card_lines(text), None, "cards.lines", card_id, campaign_id)
    return Card(card_id, campaign_id, is_live, message_id, beat, ("…",) if lines is None else lines, scene)
