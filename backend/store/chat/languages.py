"""The language that Telegram last named for each person, since it often names none."""

from backend.store.database import Database
from rules.engine.language.phrases import LANGUAGES, Language


def find(db: Database, user_id: int) -> Language | None:
    row = db.run("SELECT language FROM languages WHERE user_id = ?", user_id).fetchone()
    return row[0] if row and row[0] in LANGUAGES else None


def put(db: Database, user_id: int, language: Language) -> None:
    if find(db, user_id) != language:
        db.run("REPLACE INTO languages VALUES (?, ?)", user_id, language)
