"""Which bot the database was last used with. The ids of messages and files are that bot's own."""

from backend.store.database import Database

#: Telegram's ids of supergroups are below this. Only there do all accounts share the message ids.
_SUPERGROUPS = -(10**12)


def bot_id(db: Database) -> int | None:
    return next((row["id"] for row in db.table("bot").rows), None)


def put_bot_id(db: Database, new: int) -> None:
    db.table("bot").delete_where().insert({"id": new})


def forget_messages(db: Database) -> None:
    """All ids go but those of what people wrote in supergroups: no bot can edit another's message."""
    sql = "DELETE FROM receipts WHERE key GLOB ?1 || '*' AND CAST(substr(key, length(?1) + 1) AS INT) > ?2"
    for kind in ("message:", "again:"):
        db.run(sql, kind, _SUPERGROUPS)
    sql = "DELETE FROM slots WHERE chat_id > ? OR NOT (key GLOB 'post:*' OR key GLOB 'comments:*')"
    db.run(sql, _SUPERGROUPS)
    db.run("UPDATE cards SET message_id = NULL")
    db.run("DELETE FROM quotes")
    db.run("DELETE FROM export_parts")
