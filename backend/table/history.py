"""Who changed what on a sheet, from the copy of a creature that each log entry keeps."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from backend.store import log, tallies
from backend.store.database import Database
from backend.table import views, withdrawal
from backend.table.campaign import Campaign
from content.wording import Reader
from rules.core.actions.fields import fields_of
from rules.core.choices import Forbidden
from rules.core.grid import Cell
from rules.core.phrases import Joined, Phrase, Refusal, Value, say
from rules.core.sight import Sight, Viewer
from rules.core.world import Creature

PAGE = 20
#: Most entries only move a creature, so a page may come short, or empty, with a `next`.
MOST_READ = 100


@dataclass(frozen=True)
class _Snapshot:
    """A creature at one moment, worded for one reader."""

    values: dict[str, tuple[str, str]]
    statuses: dict[Hashable, str]
    items: Counter[str]
    portrait: str


def page(
    db: Database, campaign: Campaign, user_id: int, read: Reader, name: str, before: str | None
) -> views.View:
    viewer, row = campaign.viewer(user_id), campaign.row
    creature = campaign.sight(viewer).creature(name)
    if not views.knows_numbers(viewer, creature):
        raise Forbidden("sheet-secret", who=creature.name)
    place, state = tallies.NEWEST, creature
    if before is not None:
        place = tallies.place_of(db, row, before) or 0
        cursor = tallies.first_change_from(db, row, name, place)
        if cursor is None or cursor.entry != before:
            raise Refusal("cursor-unknown")
        state = _revived(campaign, cursor.image)
    after = _snapshot(campaign, viewer, read, state)
    entries: list[views.View] = []
    earlier = tallies.changes_before(db, row, name, place, MOST_READ)
    for entry_id, image in earlier:
        was = _snapshot(campaign, viewer, read, _revived(campaign, image))
        changes = list(_differences(was, after, read))
        if image is None and after:
            changes = [read.say("history-began")]
        entry = log.find(db, row, entry_id) if changes else None
        if entry and (lines := views.lines(withdrawal.as_it_stands(entry).events, entry.author, read)):
            head = {"id": entry.id, "at": int(entry.at), "author": entry.author, "what": lines[0]}
            entries.append(head | {"changes": changes, "undone": entry.undone_by is not None})
        if len(entries) == PAGE and image is not None:
            return {"entries": entries, "next": entry_id}
        after = was
    return {"entries": entries, "next": earlier[-1].entry if len(earlier) == MOST_READ else None}


def since(
    db: Database, campaign: Campaign, viewer: Viewer, read: Reader, name: str, entry_id: str
) -> list[str]:
    """What all the entries after that one have come to."""
    place = tallies.place_of(db, campaign.row, entry_id) or 0
    first = tallies.first_change_from(db, campaign.row, name, place + 1)
    if first is None:
        return []
    return between(campaign, viewer, read, _revived(campaign, first.image), campaign.world.creatures[name])


def between(
    campaign: Campaign, viewer: Viewer, read: Reader, was: Creature | None, now: Creature
) -> list[str]:
    """How two states of a creature differ, as far as the viewer may know."""
    before, after = (_snapshot(campaign, viewer, read, state) for state in (was, now))
    return list(_differences(before, after, read))


def _revived(campaign: Campaign, image: Any) -> Any:
    return image and campaign.ruleset.creature_type.model_validate(image)


def _snapshot(
    campaign: Campaign, viewer: Viewer, read: Reader, creature: Creature | None
) -> _Snapshot | None:
    """None for a time when the reader could not have seen its sheet."""
    if creature is None or not views.knows_numbers(viewer, creature) or (creature.hidden and not viewer.gm):
        return None
    if not viewer.is_privy_to(creature.id):
        creature = creature.but(items=tuple(item for item in creature.items if not item.is_concealed))
    # Today's fight and neighbours say nothing of that moment.
    now = campaign.sight(viewer)
    scenes = {key: scene.but(fight=None, questions=()) for key, scene in now.world.scenes.items()}
    if not now.map.holds(creature.cell):
        creature = creature.but(cell=Cell(0, 0))
    sight = Sight(now.ruleset, replace(now.world, scenes=scenes, creatures={creature.id: creature}), viewer)
    items: Counter[str] = Counter()
    for item in creature.items:
        items[read(item.name)] += item.count
    return _Snapshot(
        {field.key: (read(field.label), read(field.value)) for field in fields_of(sight, creature)},
        {
            _kind(status): text
            for status in now.ruleset.glance(sight, creature).statuses
            if (text := read(status))
        },
        items,
        creature.portrait,
    )


def _kind(status: Value) -> Hashable:
    """A status without its numbers, so that its running down is no news."""
    match status:
        case Phrase() if status.values:
            return tuple(kind for part in status.values.values() if (kind := _kind(part)))
        case Joined():
            return tuple(kind for part in status.parts if (kind := _kind(part)))
        case int() | str():
            return re.sub(r"[0-9]", "", str(status))
    return status.model_dump_json()


def _differences(was: _Snapshot | None, now: _Snapshot | None, read: Reader) -> Iterator[str]:
    if was is None or now is None:
        return
    for key, (label, value) in now.values.items():
        if key not in was.values:
            yield f"+ {label} {value}"
        elif was.values[key][1] != value:
            yield read.say("field-change", field=label, before=was.values[key][1] or "—", after=value or "—")
    for sign, more, less in (("+", now, was), ("−", was, now)):
        yield from (f"{sign} {text}" for kind, text in more.statuses.items() if kind not in less.statuses)
        for name, count in (more.items - less.items).items():
            yield f"{sign} {read(say('item-counted', name=name, count=count))}"
    if was.portrait != now.portrait:
        yield read.say("history-portrait")
