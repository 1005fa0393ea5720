"""Chat messages that wait to be sent, in order for each chat."""

from typing import NamedTuple

from backend.store.database import Database


class OutboxRow(NamedTuple):
    id: int
    body: str
    merges: int


def post(db: Database, chat_id: int, body: str, merge_key: str | None = None) -> None:
    """A newer body under the same merge key takes the older one's place in the queue."""
    sql = """INSERT INTO outbox (chat_id, merge_key, body) VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET body = excluded.body, merges = merges + 1"""
    db.run(sql, chat_id, merge_key, body)


def waiting_chats(db: Database) -> list[int]:
    return [row["chat_id"] for row in db.run("SELECT DISTINCT chat_id FROM outbox")]


def first(db: Database, chat_id: int) -> OutboxRow | None:
    sql = "SELECT id, body, merges FROM outbox WHERE chat_id = ? ORDER BY id LIMIT 1"
    row = db.run(sql, chat_id).fetchone()
    return OutboxRow(*row) if row else None


def waiting(db: Database, chat_id: int) -> list[OutboxRow]:
    sql = "SELECT id, body, merges FROM outbox WHERE chat_id = ? ORDER BY id"
    return [OutboxRow(*row) for row in db.run(sql, chat_id)]


def exceeds(db: Database, chat_id: int, count: int) -> bool:
    return bool(db.value("SELECT 1 FROM outbox WHERE chat_id = ? LIMIT 1 OFFSET ?", chat_id, count))


def rewrite(db: Database, queued: OutboxRow, body: str) -> OutboxRow:
    """Put another message in the row's place in the queue."""
    db.run("UPDATE outbox SET body = ?, merge_key = NULL WHERE id = ?", body, queued.id)
    return queued._replace(body=body)


def done(db: Database, queued: OutboxRow) -> bool:
    """Remove the row. False if it changed while it was being sent, and so must go again."""
    return bool(db.run("DELETE FROM outbox WHERE id = ? AND merges = ?", queued.id, queued.merges).rowcount)


def is_waiting(db: Database, chat_id: int, queued: OutboxRow) -> bool:
    """False once the row has been removed or moved to another chat."""
    return bool(db.value("SELECT 1 FROM outbox WHERE id = ? AND chat_id = ?", queued.id, chat_id))


def has_fetch(db: Database, chat_id: int) -> bool:
    """Inside a message's text a quotation mark is escaped, so only the field itself matches."""
    return bool(db.value("""SELECT 1 FROM outbox WHERE chat_id = ? AND instr(body, '"errand":{')""", chat_id))


def find(db: Database, chat_id: int, merge_key: str) -> OutboxRow | None:
    sql = "SELECT id, body, merges FROM outbox WHERE chat_id = ? AND merge_key = ?"
    row = db.run(sql, chat_id, merge_key).fetchone()
    return OutboxRow(*row) if row else None


def holds(db: Database, chat_id: int, merge_key: str) -> bool:
    return find(db, chat_id, merge_key) is not None
