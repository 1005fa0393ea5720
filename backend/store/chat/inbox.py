"""Updates that Telegram has handed over and that wait to be handled, in order for each chat."""

from backend.store.database import Database


def add(db: Database, chat_id: int, body: str) -> None:
    db.insert("inbox", chat_id=chat_id, body=body)


def counts(db: Database) -> dict[int, int]:
    return dict(db.run("SELECT chat_id, count(*) FROM inbox GROUP BY chat_id").fetchall())


def first(db: Database, chat_id: int) -> tuple[int, str]:
    sql = "SELECT id, body FROM inbox WHERE chat_id = ? ORDER BY id LIMIT 1"
    number, body = db.run(sql, chat_id).fetchone()
    return number, body


def done(db: Database, number: int) -> None:
    db.run("DELETE FROM inbox WHERE id = ?", number)
