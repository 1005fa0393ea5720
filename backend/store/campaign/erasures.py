"""A deleted campaign vanishes in one short transaction. Its bulk is erased afterwards, a batch at a time."""

from backend.store.database import Database

#: Tables whose rows could still reach someone. Seats are deleted with their members.
_AT_ONCE = ("members", "timers", "cards", "bulletins")
_AT_A_TIME = {"pictures": 1, "entries": 50, "entities": 50, "bases": 50, "drafts": 500}
#: These tables name a campaign only inside their keys, after this word.
_BY_KEY = (
    ("receipts", "api"),
    *(("slots", kind) for kind in ("post", "whisper", "heard", "cut", "map", "walks")),
)
_KEYS_AT_A_TIME = 100


def begin(db: Database, campaign_id: str) -> None:
    db.insert("erasures", campaign_id=campaign_id)
    db.run("UPDATE campaigns SET is_open = 0, chat_id = 0, thread_id = 0 WHERE id = ?", campaign_id)
    for table in _AT_ONCE:
        db.run(f"DELETE FROM {table} WHERE campaign_id = ?", campaign_id)


def unfinished(db: Database) -> str | None:
    return db.value("SELECT campaign_id FROM erasures LIMIT 1")


def erase_some(db: Database, campaign_id: str) -> None:
    for table, count in _AT_A_TIME.items():
        if delete(db, table, count, "campaign_id = ?", campaign_id):
            return
    for table, kind in _BY_KEY:
        keys = (f"{kind}:{campaign_id}:", f"{kind}:{campaign_id};")
        if delete(db, table, _KEYS_AT_A_TIME, "key BETWEEN ? AND ?", *keys):
            return
    # Any other row of the campaign is deleted through its foreign key.
    db.run("DELETE FROM campaigns WHERE id = ?", campaign_id)


def delete(db: Database, table: str, most: int, which: str, *values: str) -> int:
    sql = f"DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table} WHERE {which} LIMIT ?)"
    return db.run(sql, *values, most).rowcount
