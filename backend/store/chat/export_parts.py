"""The parts of an export that a person has sent so far. Telegram keeps the files until all are there."""

from backend.store.database import Database


def add(db: Database, user_id: int, export: str, number: int, file_id: str) -> None:
    """A part of another export takes the place of all the earlier ones."""
    parts = db.table("export_parts")
    parts.delete_where("user_id = ? AND export != ?", [user_id, export])
    parts.insert({"user_id": user_id, "export": export, "number": number, "file_id": file_id}, replace=True)


def of_export(db: Database, user_id: int, export: str) -> dict[int, str]:
    """Telegram's id of each part, by the part's number."""
    rows = db.table("export_parts").rows_where("user_id = ? AND export = ?", [user_id, export])
    return {row["number"]: row["file_id"] for row in rows}


def forget(db: Database, user_id: int) -> None:
    db.table("export_parts").delete_where("user_id = ?", [user_id])
