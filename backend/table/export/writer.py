"""Writes an export, in the worker process or for the command line, and never in the server's own."""

import sqlite3
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any

import orjson

from backend.pictures import codec
from backend.store import columns, damage, formats, packing
from backend.store.campaign import campaigns, shares
from backend.store.campaign.campaigns import CampaignRow, EntityRow
from backend.store.campaign.images import Images
from backend.store.campaign.settings import LOST_TABLE_SETTINGS
from backend.store.campaign.shares import MIB
from backend.store.database import Database
from backend.table.export import layout
from backend.table.integrity import inspection, salvage, stored_entities
from rules.engine.language.phrases import Phrase, joined, say
from rules.engine.state.attachments import is_clip
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import World

#: Deflate's quickest level packs nothing tighter than `layout.EXPANSION`, as its usual one may.
_LEVELS = (6, 1)
_MOST_NAMED = 3

#: These settings mean nothing in another group.
_OF_THE_CHAT = {"kept", "bot_absent", "story_place", "mechanics_topic"}


def write(db: Database, campaign_id: str, file: IO[bytes]) -> list[Phrase]:
    """Returns warnings for whoever asked. Members are left out: they claim their characters again."""
    with _snapshot(db):
        row = campaigns.find(db, campaign_id)
        if row is None:
            raise KeyError(campaign_id)
        row = salvage.with_known_game(row, campaigns.entity_rows(db, row.id))
        (entities, lost, *_), fault = salvage.exported(db, row)
        for level in _LEVELS:
            file.truncate(file.seek(0))
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=level) as archive:
                damaged = _fill(archive, db, row, entities, lost)
            if not (is_bomb := layout.unpacks_too_large(archive.infolist(), file.tell())):
                break
        is_too_large = is_bomb or shares.state_weight(db, row.id) > layout.MANIFEST_MIB * MIB
    world, warnings = World.of(entities), []
    if damaged:
        more = "…" if len(damaged) > _MOST_NAMED else ""
        named = joined(*list(damaged)[:_MOST_NAMED], more, separator="; ")
        warnings.append(say("export-damaged", count=len(damaged), rows=named, file=layout.DAMAGED))
    if is_too_large or any(stored_entities.misfits(world)) or fault:
        warnings.append(say("export-unfit"))
    return warnings


def for_the_chat(database: Path, campaign_id: str, file: Path) -> list[Phrase]:
    with closing(Database(database)) as db, file.open("wb") as output:
        return write(db, campaign_id, output)


def _fill(
    archive: zipfile.ZipFile, db: Database, row: CampaignRow, entities: Mapping[str, Frozen], lost: set[str]
) -> dict[str, Any]:
    """Gives the damaged rows as they are stored, by their places."""
    rows = list(campaigns.entity_rows(db, row.id))
    bodies: dict[str, str | bytes] = dict.fromkeys(sorted(lost), "")
    bodies |= {each.key: each.body for each in rows if each.key in lost}
    damaged = {damage.place("entities.body", key): body for key, body in bodies.items()}
    if row.settings is LOST_TABLE_SETTINGS:
        damaged[damage.place("campaigns.customs", row.id)] = db.table("campaigns").get(row.id)["customs"]
    with archive.open(layout.MANIFEST, "w") as manifest:
        current = {
            each.key: each for each in rows if each.version == formats.VERSION and each.key not in lost
        }
        manifest.writelines(_manifest(row, entities, current))
    for picture in db.table("pictures").rows_where("campaign_id = ? AND used", [row.id], order_by="rowid"):
        name, body = picture["id"], picture["body"]
        if codec.is_sound(name, body):
            file = name if is_clip(name) else f"{name}.jpg"
            archive.writestr(f"{layout.PICTURES}{file}", body, zipfile.ZIP_STORED)
        else:
            damaged[damage.place("pictures.body", name)] = body
    with archive.open(layout.LOG, "w", force_zip64=True) as lines:
        for entry in db.run("SELECT * FROM entries WHERE campaign_id = ? ORDER BY seq", row.id):
            lines.write(orjson.dumps(_line(db, row, entry, damaged), option=orjson.OPT_APPEND_NEWLINE))
    if damaged:
        texts = {
            place: damage.as_bytes(body).decode(errors="backslashreplace") for place, body in damaged.items()
        }
        kept = (orjson.dumps({"row": place, "body": text}) for place, text in texts.items())
        archive.writestr(layout.DAMAGED, b"\n".join(kept))
    return damaged


def _manifest(
    row: CampaignRow, entities: Mapping[str, Frozen], rows: Mapping[str, EntityRow]
) -> Iterator[bytes]:
    """A sound row is copied, so that a saved map's creatures need not be parsed."""
    head = {
        "format": layout.MARK,
        "version": formats.VERSION,
        **{name: getattr(row, name) for name in ("ruleset", "title", "language", "created_at")},
        "customs": row.settings.model_dump(mode="json", exclude=_OF_THE_CHAT),
    }
    yield orjson.dumps(head)[:-1] + b',"entities":{'
    for number, key in enumerate(sorted(entities)):
        comma = b"," if number else b""
        body = rows[key].body if key in rows and rows[key].is_vouched_for else entities[key].model_dump_json()
        yield b"%s%s:%s" % (comma, orjson.dumps(key), damage.as_bytes(body))
    yield b"}}"


def _line(db: Database, campaign: CampaignRow, entry: sqlite3.Row, damaged: dict[str, Any]) -> dict[str, Any]:
    sound, images = {}, Images(db.run, campaign.id)
    readers = dict(inspection.entry_columns(images))
    readers["replaced"] = partial(inspection.exported_images, images)
    for column, read in readers.items():
        try:
            sound[column] = read(campaign.ruleset, entry)
        except damage.UNREADABLE:
            damaged[damage.place(f"entries.{column}", entry["id"])] = _legible(entry[column])
    events = sound.get("events", columns.unreadable(is_public=entry["is_public"]))
    request = sound.get("request") if "dice" in sound else None
    return {
        **{name: entry[name] for name in ("id", "user_id", "author", "undone_by")},
        "at": sound.get("at", 0),
        "action": entry["action"] if "events" in sound else columns.UNREADABLE_ACTION,
        "can_undo": bool(entry["can_undo"]) and "replaced" in sound,
        "retractable": None if entry["retractable"] is None else bool(entry["retractable"]),
        "request": request and orjson.Fragment(request.model_dump_json(exclude_defaults=True)),
        "events": orjson.Fragment(columns.written(events)),
        "dice": [tuple(die) for die in sound.get("dice", ())],
        "replaced": sound.get("replaced", {}),
    }


def _legible(stored: Any) -> Any:
    """Packed events may be whole, and only name a message that is gone."""
    return (packing.text(stored) or stored) if isinstance(stored, bytes) else stored


@contextmanager
def _snapshot(db: Database) -> Iterator[None]:
    """Everything is read as of one commit, and no writer waits."""
    db.run("BEGIN")
    try:
        yield
    finally:
        db.run("ROLLBACK")
