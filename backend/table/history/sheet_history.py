"""Who changed what on a sheet, from the copy of a creature that each log entry keeps."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from backend.store import damage
from backend.store.campaign import log, log_queries
from backend.store.campaign.campaigns import Member
from backend.store.database import Database
from backend.table import views
from backend.table.campaign import Campaign
from backend.table.history import withdrawal
from backend.table.interning import parsed
from backend.table.pacing import Pacer
from backend.view_types.log import SheetChangeView, SheetHistoryView
from content.wording import Reader
from rules.engine.display.badges import kind_of
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.phrases import Refusal, say
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Forbidden
from rules.features.creatures.fields import fields_of

PAGE = 20
#: Most entries only move a creature, so a page may come short, or empty, with a `next`.
MOST_READ = 100
_NOWHERE = dict.fromkeys(("cell", "facing"))


@dataclass(frozen=True)
class _Snapshot:
    """A creature at one moment, worded for one reader."""

    values: dict[str, tuple[str, str]]
    statuses: dict[Hashable, str]
    #: The token summary of a fallen creature leaves out statuses that are still there.
    is_out: bool
    items: Counter[str]
    portrait: str
    #: The names of the items that the party does not know of.
    secrets: set[str]
    #: Only in a `whole` snapshot: the rest of the sheet by label, and items' names and numbers by id.
    stats: dict[str, str]
    details: dict[str, tuple[str, str]]


async def page(
    db: Database, campaign: Campaign, user_id: int, read: Reader, name: str, before: str | None
) -> SheetHistoryView:
    viewer, row = campaign.viewer(user_id), campaign.row
    creature = campaign.sight(viewer).creature(name)
    if not views.knows_numbers(viewer, creature):
        raise Forbidden("sheet-secret", who=creature.name)
    place, state = log_queries.NEWEST, creature
    if before is not None:
        place = log_queries.place_of(db, row, before) or 0
        cursor = log_queries.first_change_from(db, row, name, place)
        if cursor is None or cursor.entry != before:
            raise Refusal("cursor-unknown")
        state = _revived(campaign, cursor.image)
    after = _snapshot(campaign, viewer, read, state)
    entries: list[SheetChangeView] = []
    pacer, newer = Pacer(), None
    for number, copy in enumerate(log_queries.changes_before(db, row, name, place, MOST_READ), 1):
        await pacer.give_way()
        if _has_only_moved(copy.image, newer):
            was, changes = after, []
        else:
            was = _earlier(campaign, viewer, read, copy)
            changes = list(_differences(was, after, read))
        if copy.image is None and after:
            changes = [read.say("history-began")]
        entry = log.find(db, row, copy.entry) if changes else None
        if entry and (lines := views.lines(withdrawal.as_it_stands(entry).events, entry.author, read)):
            entries.append(
                {
                    "id": entry.id,
                    "at": int(entry.at),
                    "author": entry.author,
                    "what": lines[0],
                    "changes": changes,
                    "undone": entry.undone_by is not None,
                }
            )
        if number == MOST_READ or (len(entries) == PAGE and copy.image is not None):
            return {"entries": entries, "next": copy.entry}
        after, newer = was, copy.image
    return {"entries": entries, "next": None}


def since(
    db: Database, campaign: Campaign, viewer: Viewer, read: Reader, now: Creature, place: int, user_id: int
) -> list[str]:
    """What the entries after that place have come to, from the first that is not this member's own."""
    first = log_queries.first_change_by_others(db, campaign.row, now.id, place, user_id)
    if first is None:
        return []
    viewer = replace(viewer, scene=now.scene)
    before = _earlier(campaign, viewer, read, first, whole=True)
    after = _snapshot(campaign, viewer, read, now, whole=True)
    return list(_differences(before, after, read))


def between(before: Campaign, after: Campaign, member: Member, name: str) -> tuple[list[str], list[str]]:
    """What a change has done to a member's creature: to its sheet, and to its belongings."""
    viewer, read = after.viewer(member.user_id), after.reader(member.user_id, after.language_of(member))

    def build() -> tuple[list[str], list[str]]:
        new = after.world.creatures[name]
        old = before.world.creatures[name].but(cell=new.cell, facing=new.facing)
        if old == new:
            return [], []
        # `halfway` has the new sheet and the old belongings.
        halfway = new.but(items=old.items, money=old.money)
        middle = _snapshot(after, viewer, read, halfway)
        was, now = (middle if c == halfway else _snapshot(after, viewer, read, c) for c in (old, new))
        return list(_differences(was, middle, read)), list(_differences(middle, now, read))

    return after.once((between, before.stamp, viewer, read, name), build)


def _has_only_moved(image: Any, newer: Any) -> bool:
    are_images = isinstance(image, dict) and isinstance(newer, dict)
    return are_images and image | _NOWHERE == newer | _NOWHERE


def _revived(campaign: Campaign, image: Any) -> Any:
    try:
        return image and parsed(campaign.ruleset.creature_type, image)
    except ValidationError:
        raise Refusal("entry-damaged") from None


def _earlier(
    campaign: Campaign, viewer: Viewer, read: Reader, copy: log_queries.Earlier, *, whole: bool = False
) -> _Snapshot | None:
    """Also None for a damaged copy."""

    def snapshot() -> _Snapshot | None:
        return _snapshot(campaign, viewer, read, _revived(campaign, copy.image), whole=whole)

    return damage.read(snapshot, None, "entries.replaced", copy.entry, campaign.id)


def _snapshot(
    campaign: Campaign, viewer: Viewer, read: Reader, creature: Creature | None, *, whole: bool = False
) -> _Snapshot | None:
    """None for a time when the reader could not have seen its sheet. A `whole` one is slow to make."""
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
    values = {
        field.key: ("" if field.speaks_for_itself else read(field.label), read(field.value))
        for field in fields_of(sight, creature)
    }
    display = now.ruleset.hooks(DisplayHooks)
    borne = display.token_summary(sight, creature).statuses
    statuses = {kind_of(status): text for status in borne if (text := read(status))}
    described = creature.items if whole else ()
    return _Snapshot(
        values,
        statuses,
        now.ruleset.is_out(creature),
        items,
        creature.portrait,
        {read(item.name) for item in creature.items if item.is_concealed},
        dict(_stats(sight, read, creature, values.keys(), statuses.values())) if whole else {},
        {item.id: (read(item.name), read(display.describe_item(item))) for item in described},
    )


def _stats(
    sight: AnySight, read: Reader, creature: Creature, fields: Collection[str], statuses: Collection[str]
) -> Iterator[tuple[str, str]]:
    """All that the sheet shows besides these fields and statuses."""
    sheet = sight.hooks(DisplayHooks).sheet(sight, creature)
    for meter in sheet.meters:
        if f"most_{meter.field}" not in fields:
            yield read.say("history-most", meter=meter.label), str(meter.maximum)
    # Companions read a sheet, but not what its owner has been taught.
    lore = sight.hooks(DisplayHooks).lore(sight, creature) if sight.viewer.is_privy_to(creature.id) else ()
    for section in (*sheet.sections, *lore):
        for stat in section.stats:
            label = read(stat.label)
            if stat.field not in fields and not any(status.startswith(label) for status in statuses):
                yield read.say("history-stat", section=section.title, stat=label), read(stat.value)


def _differences(was: _Snapshot | None, now: _Snapshot | None, read: Reader) -> Iterator[str]:
    if was is None or now is None:
        return
    for key, (label, value) in now.values.items():
        if key not in was.values:
            yield f"+ {label} {value}"
        elif was.values[key][1] != value:
            before = was.values[key][1] or "—"
            yield read.say("field-change", field=label, before=before, after=value or "—").lstrip()
    for label, value in now.stats.items():
        if (before := was.stats.get(label, value)) != value:
            yield read.say("field-change", field=label, before=before or "—", after=value or "—")
    # A status that is also a field's value has been told with that field.
    worded = {value for side in (was, now) for _, value in side.values.values()}
    for sign, more, less in (("+", now, was), ("−", was, now)):
        for label, value in more.stats.items():
            if label not in less.stats:
                yield f"{sign} {label}" + (f" ({value})" if value and sign == "+" else "")
        if more.is_out or not less.is_out:
            gone = (text for kind, text in more.statuses.items() if kind not in less.statuses)
            yield from (f"{sign} {text}" for text in gone if text not in worded)
        for name, count in (more.items - less.items).items():
            item = say("item-counted", name=name, count=count)
            yield f"{sign} {read(say('history-secret', item=item) if name in more.secrets else item)}"
    for key, (name, detail) in now.details.items():
        if was.details.get(key, (name, detail))[1] != detail:
            yield read.say("history-item", item=name, detail=detail or "—")
    if was.portrait != now.portrait:
        yield read.say("history-portrait")
