"""The parts of an export that a person has sent so far. Telegram keeps the files until all are there."""

from backend.store.database import Database


def add(db: Database, user_id: int, export: str, number: int, file_id: str) -> None:
    """A part of another export takes the place of all the earlier ones."""
    db.run("DELETE FROM export_parts WHERE user_id = ? AND export != ?", user_id, export)
    db.run("INSERT OR REPLACE INTO export_parts VALUES (?, ?, ?, ?)", user_id, export, number, file_id)


def of_export(db: Database, user_id: int, export: str) -> dict[int, str]:
    """Telegram's id of each part, by the part's number."""
    sql = "SELECT number, file_id FROM export_parts WHERE user_id = ? AND export = ?"
    return dict(db.run(sql, user_id, export).fetchall())


def forget(db: Database, user_id: int) -> None:
    db.run("DELETE FROM export_parts WHERE user_id = ?", user_id)
