"""Imports a file, which then waits in the store for a group. This never runs in the server's own process."""

import re
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from backend import gc_tuning, worker
from backend.store import formats
from backend.store.campaign import arrivals, campaigns, log, pictures, shares
from backend.store.campaign.campaigns import CampaignRow, EntityRow, Written
from backend.store.campaign.log import Entry
from backend.store.campaign.requests import Request
from backend.store.campaign.shares import MIB
from backend.store.database import Database
from backend.table import games, views
from backend.table.chance import SystemChance
from backend.table.export import layout
from backend.table.export.archive import Archive, validated
from backend.table.export.layout import Manifest
from backend.table.integrity import salvage, stored_entities
from backend.table.integrity.unknown_keys import UnknownTerrain
from content.wording import Reader
from rules.engine.language.names import visible
from rules.engine.language.phrases import Phrase, Refusal, Value, say
from rules.engine.play import Die, Event
from rules.engine.scene.placement import MOST_CREATURES
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import World

T = TypeVar("T")

_ROWS_AT_A_TIME = 25
#: With more JSON than this, an import may not fit in memory beside the picture worker.
_SMALL_MIB = 16
#: Undoing removals can take a campaign past its limit.
_MOST_CREATURES = 20 * MOST_CREATURES


class Arrival(NamedTuple):
    #: Whoever gives this code to `/newgame` becomes the GM.
    code: str
    title: str
    entries: int
    pictures: int

    @property
    def news(self) -> Phrase:
        counts = {"entries": self.entries, "pictures": self.pictures, "days": arrivals.DAYS}
        return say("import-waiting", title=self.title, **counts)

    @property
    def command(self) -> str:
        return f"/newgame import {self.code}"


@gc_tuning.seldom_collecting()
def bring_in(db: Database, file: IO[bytes], sender: int) -> Arrival:
    """The campaign is written in short transactions, and on any trouble all of it is taken out again."""
    archive = Archive(file)
    if archive.json_size > _SMALL_MIB * MIB:
        worker.need_room()
    manifest = archive.manifest()
    entries = _rename_taken(db, archive)
    rows, row = _checked_state(archive, manifest)[1], replace(_row(manifest), owner=sender)
    with db.transaction():
        arrivals.add(db, row, sender)
    try:
        _copy_history(db, archive, manifest, row.id)
        _copy_state(db, row.id, rows)
        with db.transaction():
            arrivals.mark_whole(db, row.id)
    except BaseException:
        arrivals.discard(db, row.id)
        raise
    for earlier in arrivals.outdated(db, sender, row.id):
        arrivals.discard(db, earlier)
    return Arrival(row.id, row.title, entries, len(archive.picture_ids))


def in_the_worker(database: Path, file: Path, sender: int) -> Arrival | Phrase:
    with closing(Database(database)) as db, file.open("rb") as source:
        try:
            return bring_in(db, source, sender)
        except Refusal as refusal:
            return refusal.phrase


def world_of(archive: Archive, manifest: Manifest) -> World[Any, Any]:
    """The export's world, refused unless it holds together and can be shown."""
    return _checked_state(archive, manifest)[0]


def _checked_state(archive: Archive, manifest: Manifest) -> tuple[World[Any, Any], dict[str, Written]]:
    """The world, and its rows as they will be stored."""
    entities, rows, weight = dict[str, Frozen](), {}, 0
    for key, entity in _state(archive, manifest):
        if not stored_entities.is_under(key, entity):
            raise _inconsistent(key)
        # As it will be stored, with every default filled in.
        row = rows[key] = campaigns.written(entity)
        weight += shares.ENTITY_BYTES + row.size
        if weight > layout.MANIFEST_MIB * MIB:
            raise Refusal("import-part-too-large", where=layout.MANIFEST, limit=layout.MANIFEST_MIB)
        # Read as a cold campaign is, it takes far less memory: saved maps' creatures stay packed.
        if row.size <= shares.ROW_MIB * MIB:
            stored = EntityRow(key, formats.VERSION, row.body, row.checksum)
            entities |= stored_entities.of_sound_row(manifest.ruleset, stored)
        else:
            entities[key] = entity
    if missing := {"settings", "dice"} - entities.keys():
        raise _inconsistent(min(missing))
    world = World.of(entities)
    if misfit := next(stored_entities.misfits(world), None):
        raise _inconsistent(misfit)
    if len(world.creatures) > _MOST_CREATURES:
        raise Refusal("too-many-creatures", limit=MOST_CREATURES)
    if error := salvage.fault(_row(manifest), world):
        raise _unplayable(error)
    return world, {key: rows[key] for key, _ in world.entities()}


def _state(archive: Archive, manifest: Manifest) -> Iterator[tuple[str, Frozen]]:
    for written_key, data in archive.entities():
        if data is None:
            raise _inconsistent(written_key)
        revived = _revived(manifest, {written_key: data}, layout.MANIFEST, "entities")
        yield from ((key, entity) for key, entity in revived.items() if entity is not None)


def _inconsistent(key: str) -> Refusal:
    return Refusal("import-inconsistent", where=layout.MANIFEST, field=f"entities.{key}"[:120])


def _unplayable(fault: Exception) -> Refusal:
    key = fault.args[0] if isinstance(fault, KeyError) and fault.args else None
    if not isinstance(key, str):
        return Refusal("import-unplayable")
    code = "import-terrain-unknown" if isinstance(fault, UnknownTerrain) else "import-name-unknown"
    return Refusal(code, name=key[:60])


def _row(manifest: Manifest) -> CampaignRow:
    settings = manifest.customs.but(kept={}, bot_absent=False, story_place=False, mechanics_topic=None)
    about = (manifest.ruleset, visible(manifest.title) or manifest.ruleset, manifest.language)
    return CampaignRow(SystemChance().new_id(), *about, 0, 0, False, manifest.created_at, settings)


def _revived(manifest: Manifest, images: Mapping[str, Any], where: Value, field: str) -> dict[str, Any]:
    ruleset, entities = games.ruleset(manifest.ruleset), dict[str, Frozen | None]()
    for written_key, written in images.items():
        try:
            parts = formats.current(manifest.ruleset, written_key, manifest.version, written)
            models = {key: ruleset.entity_type(key) for key in parts}
        except (LookupError, TypeError, AttributeError):
            raise Refusal("import-inconsistent", where=where, field=f"{field}.{written_key}"[:120]) from None
        for key, data in parts.items():
            entities[key] = None if data is None else validated(models[key], data, where, field, key)
    return entities


def _rename_taken(db: Database, archive: Archive) -> int:
    """Entries and pictures have ids that are unique on a server, and the original may live on this one."""
    seen, renamed, entries = set(), {}, db.table("entries")
    for where, line, _ in archive.lines():
        if line.id in seen:
            raise Refusal("import-inconsistent", where=where, field="id")
        seen.add(line.id)
        if entries.count_where("id = ?", [line.id]):
            renamed[line.id] = SystemChance().new_id()
        del line
    for name in archive.picture_ids:
        if db.table("pictures").count_where("id = ?", [name]):
            renamed[name] = re.sub(r"^\w*", secrets.token_hex(8), name, count=1)
    archive.renamed = renamed
    return len(seen)


@contextmanager
def _writing(db: Database, campaign_id: str) -> Iterator[None]:
    with db.transaction():
        yield
        shares.need_room(db, campaign_id)
    arrivals.give_way()


def _copy_state(db: Database, campaign_id: str, rows: Mapping[str, Written]) -> None:
    for entities in _batches(((key, row), row.size) for key, row in rows.items()):
        with _writing(db, campaign_id):
            campaigns.put_entities(db, campaign_id, dict(entities))


def _copy_history(db: Database, archive: Archive, manifest: Manifest, campaign_id: str) -> None:
    for old in archive.picture_ids:
        body, name = archive.picture(old), archive.renamed.get(old, old)
        with _writing(db, campaign_id):
            pictures.add(db, campaign_id, arrivals.OPERATOR, name, body)
            pictures.mark_used(db, name)
    for some in _batches(_entries(archive, manifest)):
        with _writing(db, campaign_id):
            for entry, dice, replaced, request in some:
                log.append(db, campaign_id, entry, dice, replaced, request)
                if entry.undone_by:
                    log.mark_undone(db, entry.id, entry.undone_by)


def _batches(sized: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    batch, weight = [], 0
    for each, size in sized:
        batch.append(each)
        weight += size
        if len(batch) >= _ROWS_AT_A_TIME or weight >= MIB:
            yield batch
            batch, weight = [], 0
    yield batch


def _entries(
    archive: Archive, manifest: Manifest
) -> Iterator[tuple[tuple[Entry, list[Die], dict[str, Any], Request | None], int]]:
    for where, line, size in archive.lines():
        told = formats.upgraded(manifest.ruleset, "events", manifest.version, line.events)
        events = tuple(validated(Event, event, where, "events", str(n)) for n, event in enumerate(told))
        if not all(1 <= face <= faces for faces, face, _ in line.dice):
            raise Refusal("import-inconsistent", where=where, field="dice")
        entry = Entry(events=events, **line.model_dump(exclude={"events", "dice", "replaced", "request"}))
        try:
            views.entry(entry, Reader(manifest.language, knows_secrets=True))
        except Exception:
            raise Refusal("import-inconsistent", where=where, field="events") from None
        request = line.request
        if request and request.after:
            after = _revived(manifest, request.after, where, "request.after")
            request = request.but(after={key: e and e.model_dump(mode="json") for key, e in after.items()})
        dice = [Die(*die) for die in line.dice]
        images = _images(manifest, line.replaced, where)
        # Or two long lines would be held at once.
        del line
        yield (entry, dice, images, request), size


def _images(manifest: Manifest, replaced: Mapping[str, Any], where: Value) -> dict[str, bytes | None]:
    """The JSON of each undo image. One at a time, since a model takes several times as much memory."""
    images = {}
    for written_key, written in replaced.items():
        for key, entity in _revived(manifest, {written_key: written}, where, "replaced").items():
            images[key] = None if entity is None else entity.model_dump_json().encode()
    return images
