"""Bringing a file into the store, where it waits unseen for a group. Never in the server's own process."""

import io
import secrets
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from backend.store import arrivals, campaigns, formats, log, pictures, shares
from backend.store.campaigns import CampaignRow, Member
from backend.store.database import Database
from backend.store.log import Entry
from backend.store.requests import Request
from backend.table import games, views
from backend.table.campaign import Campaign
from backend.table.chance import SystemChance
from backend.table.moving import layout
from backend.table.moving.archive import Archive, validated
from backend.table.moving.layout import Manifest
from content.wording import Reader
from rules.core.frozen import Frozen
from rules.core.maps import LONGEST_SIDE
from rules.core.names import visible
from rules.core.phrases import Phrase, Refusal, Value, say
from rules.core.pictures import picture_id, size_of
from rules.core.play import Die, Event
from rules.core.staging import MOST_CREATURES
from rules.core.world import World

_ENTRIES_AT_A_TIME = 25


class Arrival(NamedTuple):
    #: Whoever gives it to `/newgame` becomes the GM.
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


def bring_in(db: Database, file: IO[bytes], sender: int) -> Arrival:
    """It is written in short transactions, and on any trouble all of it is taken out again."""
    archive = Archive(file)
    world_of(archive.manifest())
    entries = _rename_taken(db, archive)
    manifest = archive.manifest()
    row = replace(_row(manifest), owner=sender)
    with db.transaction():
        arrivals.add(db, row, sender)
        shares.need_room(db, row.id)
    try:
        _copy(db, archive, manifest, row)
    except BaseException:
        arrivals.discard(db, row.id)
        raise
    for earlier in arrivals.outdated(db, sender, row.id):
        arrivals.discard(db, earlier)
    return Arrival(row.id, row.title, entries, len(archive.picture_ids))


def from_the_chat(database: Path, raw: bytes, sender: int) -> Arrival | Phrase:
    with closing(Database(database)) as db:
        try:
            return bring_in(db, io.BytesIO(raw), sender)
        except Refusal as refusal:
            return refusal.phrase


def world_of(manifest: Manifest) -> World[Any, Any]:
    """One that holds together, and that can be shown."""
    entities = _revived(manifest, manifest.entities, layout.MANIFEST, "entities")
    if missing := {"settings", "dice"} - entities.keys():
        raise Refusal("import-inconsistent", where=layout.MANIFEST, field=f"entities.{min(missing)}")
    world = World.of(entities)
    if key := next(_misfits(world), None):
        raise Refusal("import-inconsistent", where=layout.MANIFEST, field=f"entities.{key}"[:120])
    campaign = Campaign(_row(manifest, is_open=True), {1: Member(1, "", "gm")}, world)
    try:
        views.whole(campaign, 1, manifest.language)
    except Exception as error:
        # Such as a status or a body that no list has.
        raise Refusal("import-unplayable", detail=repr(error)[:120]) from None
    return world


def _misfits(world: World[Any, Any]) -> Iterator[str]:
    if world.settings.scene not in world.scenes:
        yield "settings.scene"
    for name, scene in world.scenes.items():
        ground, fight = world.maps.get(name), scene.fight
        if (
            ground is None
            or not 0 < min(ground.width, ground.height) <= max(ground.width, ground.height) <= LONGEST_SIDE
        ):
            yield f"map:{name}"
        named = {*fight.order, *fight.queue, *filter(None, [fight.current])} if fight else set()
        if not {*named, *(question.creature for question in scene.questions)} <= world.creatures.keys():
            yield f"scene:{name}"
    for number, (name, creature) in enumerate(world.creatures.items()):
        ground = world.maps.get(creature.scene)
        if (
            creature.id != name
            or ground is None
            or not ground.holds(creature.cell)
            or number >= MOST_CREATURES
        ):
            yield f"creature:{name}"
    yield from (key for key, record in world.records.items() if record.key != key)


def _row(manifest: Manifest, *, is_open: bool = False) -> CampaignRow:
    customs = manifest.customs.but(kept={}, bot_absent=False)
    about = (manifest.ruleset, visible(manifest.title) or manifest.ruleset, manifest.language)
    return CampaignRow(SystemChance().new_id(), *about, 0, 0, is_open, manifest.created_at, customs)


def _revived(manifest: Manifest, stored: Mapping[str, Any], where: Value, field: str) -> dict[str, Any]:
    ruleset, entities = games.ruleset(manifest.ruleset), dict[str, Frozen | None]()
    for key, data in stored.items():
        try:
            model = ruleset.entity_type(key)
            upgraded = data and formats.upgraded(manifest.ruleset, key, manifest.version, data)
        except (LookupError, TypeError, AttributeError):
            raise Refusal("import-inconsistent", where=where, field=f"{field}.{key}"[:120]) from None
        entities[key] = None if data is None else validated(model, upgraded, where, field, key)
    return entities


def _rename_taken(db: Database, archive: Archive) -> int:
    """Entries and pictures have ids that are unique on a server, and the original may live on this one."""
    seen, renamed = set(), {}
    for where, line in archive.lines():
        if line.id in seen:
            raise Refusal("import-inconsistent", where=where, field="id")
        seen.add(line.id)
        if db.run("SELECT 1 FROM entries WHERE id = ?", line.id).fetchone():
            renamed[line.id] = SystemChance().new_id()
    for name in archive.picture_ids:
        if db.run("SELECT 1 FROM pictures WHERE id = ?", name).fetchone():
            renamed[name] = picture_id(secrets.token_hex(8), *size_of(name))
    archive.renamed = renamed
    return len(seen)


def _copy(db: Database, archive: Archive, manifest: Manifest, row: CampaignRow) -> None:
    for old in archive.picture_ids:
        body, name = archive.picture(old), archive.renamed.get(old, old)
        with db.transaction():
            pictures.add(db, row.id, arrivals.OPERATOR, name, *size_of(name), body)
            pictures.mark_used(db, name)
        arrivals.give_way()
    entries = _entries(archive, manifest)
    while some := list(islice(entries, _ENTRIES_AT_A_TIME)):
        with db.transaction():
            for entry, dice, replaced, request in some:
                log.append(db, row.id, entry, dice, replaced, request)
                if entry.undone_by:
                    log.mark_undone(db, entry.id, entry.undone_by)
        arrivals.give_way()
    entities = dict(world_of(manifest).entities())
    with db.transaction():
        campaigns.put_entities(db, row.id, entities)
        arrivals.mark_whole(db, row.id)


def _entries(
    archive: Archive, manifest: Manifest
) -> Iterator[tuple[Entry, list[Die], dict[str, Any], Request | None]]:
    for where, line in archive.lines():
        told = formats.upgraded(manifest.ruleset, "events", manifest.version, line.events)
        events = tuple(validated(Event, event, where, "events", str(n)) for n, event in enumerate(told))
        if not all(1 <= face <= faces for faces, face, _ in line.dice):
            raise Refusal("import-inconsistent", where=where, field="dice")
        about = line.model_dump(
            include={"id", "user_id", "author", "action", "at", "can_undo", "undone_by", "retractable"}
        )
        entry = Entry(events=events, **about)
        try:
            views.entry(entry, Reader(manifest.language, knows_secrets=True))
        except Exception:
            raise Refusal("import-inconsistent", where=where, field="events") from None
        request = line.request
        if request and request.after:
            after = _revived(manifest, request.after, where, "request.after")
            request = request.but(after={key: e and e.model_dump(mode="json") for key, e in after.items()})
        dice = [Die(*die) for die in line.dice]
        yield entry, dice, _revived(manifest, line.replaced, where, "replaced"), request
