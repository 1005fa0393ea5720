"""Chat messages that the bot returns to, such as a scene's card or a post, each under a key."""

from backend.store.database import Database

#: An id that no message has, for a key that is only a flag.
NO_MESSAGE = -1


def put(db: Database, chat_id: int, key: str, message_id: int) -> None:
    db.run("INSERT OR REPLACE INTO slots VALUES (?, ?, ?)", chat_id, key, message_id)


def message(db: Database, chat_id: int, key: str) -> int | None:
    return db.value("SELECT message_id FROM slots WHERE chat_id = ? AND key = ?", chat_id, key)


def named(db: Database, chat_id: int, message_id: int, kind: str) -> str | None:
    """What follows `KIND:` in this message's key."""
    rows = db.run("SELECT key FROM slots WHERE chat_id = ? AND message_id = ?", chat_id, message_id)
    return next((str(key).partition(":")[2] for (key,) in rows if key.startswith(f"{kind}:")), None)


def under(db: Database, chat_id: int, kind: str) -> dict[str, int]:
    """Each key that opens with `KIND:`, by what follows that."""
    sql = "SELECT key, message_id FROM slots WHERE chat_id = ? AND key > ? AND key < ?"
    return {key.partition(":")[2]: held for key, held in db.run(sql, chat_id, f"{kind}:", f"{kind};")}


def drop(db: Database, chat_id: int, key: str) -> None:
    db.run("DELETE FROM slots WHERE chat_id = ? AND key = ?", chat_id, key)
