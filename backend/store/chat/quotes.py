"""Sent chat messages that show a log entry's words, kept so that an undo can take those out."""

from collections.abc import Collection

from backend.store import formats
from backend.store.database import Database

#: Messages kept for each chat. An undo reaches far fewer.
_MOST_KEPT = 1000


def put(db: Database, chat_id: int, message_id: int, entry_ids: Collection[str], body: str) -> None:
    """Record which entries the message shows now, in place of what it showed."""
    db.run("DELETE FROM quotes WHERE chat_id = ? AND message_id = ?", chat_id, message_id)
    if not entry_ids:
        return
    sql = "INSERT INTO quotes SELECT seq, ?, ?, ? FROM entries WHERE id IN (SELECT value FROM json_each(?))"
    db.run(sql, chat_id, message_id, body, formats.to_json(list(entry_ids)))
    sql = """DELETE FROM quotes WHERE chat_id = ? AND message_id < (
             SELECT message_id FROM quotes WHERE chat_id = ? ORDER BY message_id DESC LIMIT 1 OFFSET ?)"""
    db.run(sql, chat_id, chat_id, _MOST_KEPT)


def body(db: Database, chat_id: int, message_id: int) -> str | None:
    return db.value("SELECT letter FROM quotes WHERE chat_id = ? AND message_id = ?", chat_id, message_id)


def shown_in(db: Database, chat_id: int, message_id: int) -> list[tuple[str, str]]:
    """The entries that this message shows, the oldest first, each as its campaign's id and its own."""
    sql = """SELECT campaign_id, id FROM quotes JOIN entries USING (seq)
             WHERE chat_id = ? AND message_id = ? ORDER BY seq"""
    return [(campaign_id, name) for campaign_id, name in db.run(sql, chat_id, message_id)]


def messages(db: Database, entry_id: str) -> list[tuple[int, int]]:
    """The chat and the id of each message that shows this entry."""
    sql = "SELECT chat_id, message_id FROM quotes JOIN entries USING (seq) WHERE id = ?"
    return [(chat_id, message_id) for chat_id, message_id in db.run(sql, entry_id)]


def undone(db: Database, entry_ids: Collection[str]) -> set[str]:
    sql = "SELECT id FROM entries WHERE undone_by IS NOT NULL AND id IN (SELECT value FROM json_each(?))"
    return {name for (name,) in db.run(sql, formats.to_json(list(entry_ids)))} if entry_ids else set()
