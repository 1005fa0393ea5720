"""A username in ALLOWED_GMS stands for the first account seen with it: another may take it later."""

from backend.store.database import Database


def bind(db: Database, name: str, user_id: int) -> None:
    db.run("INSERT OR IGNORE INTO usernames VALUES (?, ?)", name, user_id)


def of_user(db: Database, user_id: int) -> list[str]:
    return [name for (name,) in db.run("SELECT name FROM usernames WHERE user_id = ?", user_id)]
