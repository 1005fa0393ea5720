"""Writing the file. It runs in the worker process or for the command line, never in the server's own."""

import io
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, Any

import orjson

from backend.store import campaigns, formats
from backend.store.campaigns import CampaignRow
from backend.store.database import Database
from backend.table.moving import layout


class TooLarge(Exception):
    pass


def write(db: Database, campaign_id: str, file: IO[bytes], most_bytes: int | None = None) -> None:
    """Members are left out: on the other side they claim their characters again."""
    with _snapshot(db), zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        row = campaigns.find(db, campaign_id)
        if row is None:
            raise KeyError(campaign_id)

        def check_size() -> None:
            if most_bytes and file.tell() > most_bytes:
                raise TooLarge

        manifest = {
            "format": layout.MARK,
            "version": formats.VERSION,
            **{name: getattr(row, name) for name in ("ruleset", "title", "language", "created_at")},
            "customs": row.customs.model_dump(mode="json", exclude={"kept", "bot_absent"}),
            "entities": dict(sorted(campaigns.entities(db, row).items())),
        }
        archive.writestr(layout.MANIFEST, orjson.dumps(manifest))
        sql = "SELECT id, body FROM pictures WHERE campaign_id = ? AND used ORDER BY rowid"
        for name, body in db.run(sql, row.id):
            archive.writestr(f"{layout.PICTURES}{name}.jpg", body, zipfile.ZIP_STORED)
            check_size()
        with archive.open(layout.LOG, "w", force_zip64=True) as log:
            for entry in db.run("SELECT * FROM entries WHERE campaign_id = ? ORDER BY seq", row.id):
                log.write(orjson.dumps(_line(row, entry), option=orjson.OPT_APPEND_NEWLINE))
                check_size()
    check_size()


def for_the_chat(database: Path, campaign_id: str) -> bytes | None:
    """None if it is more than Telegram lets a bot send."""
    file = io.BytesIO()
    with closing(Database(database)) as db:
        try:
            write(db, campaign_id, file, layout.SENT_MIB * layout.MIB)
        except TooLarge:
            return None
    return file.getvalue()


def _line(campaign: CampaignRow, entry: sqlite3.Row) -> dict[str, Any]:
    def upgraded(key: str, data: Any) -> Any:
        return data and formats.upgraded(campaign.ruleset, key, entry["version"], data)

    request = entry["request"] and orjson.loads(entry["request"])
    if request and "after" in request:
        request["after"] = {key: upgraded(key, image) for key, image in request["after"].items()}
    return {
        **{name: entry[name] for name in ("id", "user_id", "author", "action", "at", "undone_by")},
        "can_undo": bool(entry["can_undo"]),
        "retractable": None if entry["retractable"] is None else bool(entry["retractable"]),
        "request": request,
        "events": upgraded("events", orjson.loads(entry["events"])),
        "dice": orjson.loads(entry["dice"]),
        "replaced": {key: upgraded(key, image) for key, image in orjson.loads(entry["replaced"]).items()},
    }


@contextmanager
def _snapshot(db: Database) -> Iterator[None]:
    """Everything is read as of one commit, and no writer waits."""
    db.run("BEGIN")
    try:
        yield
    finally:
        db.run("ROLLBACK")
