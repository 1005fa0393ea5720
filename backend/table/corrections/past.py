"""One entry with the world as it was around it, put together from the images in the log."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from typing import Any, TypeVar

from backend.store import damage
from backend.store.campaign import log
from backend.store.campaign.campaigns import CampaignRow
from backend.store.campaign.log import DEPTH, Entry, Kept
from backend.store.campaign.requests import Request
from backend.store.database import Database
from backend.table import long_work
from backend.table.history.undo import earliest, with_dependants
from backend.table.integrity.unknown_keys import Trial
from backend.table.interning import parsed
from rules.engine.language.phrases import Refusal
from rules.engine.ruleset import AnyRuleset
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Creature, Record, World
from rules.engine.steps.choices import Stale

T = TypeVar("T")

#: Restoring this many is quicker than running a request twice, as one that waits must be.
_FEW_IMAGES = 3


def are_heavy(keys: Collection[str]) -> bool:
    """Whether the images of these entities are restored as long work. A saved map holds its creatures."""
    return len(keys) > _FEW_IMAGES or any(key.startswith(f"{SavedMap.kind}:") for key in keys)


def restored(ruleset: AnyRuleset, world: World[Any, Any], images: Mapping[str, Any]) -> World[Any, Any]:
    """The world with these stored images in place. An image of None takes one away. Refuses a damaged one."""
    trial, copies = Trial(ruleset, world), dict[str, Frozen | None]()
    try:
        for key, image in images.items():
            now = world.entity(key)
            if image is not None:
                copies[key] = _sharing(parsed(ruleset.entity_type(key), image), now)
                trial.check(copies[key], now)
            elif key in ("settings", "dice"):
                raise ValueError("every world has one")
            else:
                copies[key] = now.left_by_undo() if isinstance(now, Record) else None
    except damage.UNREADABLE:
        raise Refusal("entry-damaged") from None
    then = world.with_entities(copies)
    if any(isinstance(copy, Creature) and copy.scene not in then.scenes for copy in copies.values()):
        raise Refusal("entry-damaged")
    return then


def _sharing(copy: Frozen, now: Frozen | None) -> Frozen:
    """The copy, made of `now`'s own parts where they are equal, so that comparing the two takes no time."""
    if now is None or type(now) is not type(copy):
        return copy
    shared = {}
    for name, part in copy:
        own = getattr(now, name)
        if part == own:
            shared[name] = own
        elif type(part) is type(own) is tuple:
            shared[name] = (*(b if a == b else a for a, b in zip(part, own, strict=False)), *part[len(own) :])
    copy = copy.but(**shared)
    return now if copy == now else copy


@dataclass(frozen=True)
class Moment:
    """An entry, between the world that it found and the one that it left."""

    kept: Kept
    before: World[Any, Any]
    after: World[Any, Any]

    @property
    def id(self) -> str:
        return self.kept.id

    @property
    def scene(self) -> str:
        placed = (event.scene for event in self.kept.entry.events if event.scene in self.before.scenes)
        return next(placed, self.before.settings.scene)


def moments(ruleset: AnyRuleset, now: World[Any, Any], entries: Sequence[Kept]) -> list[Moment]:
    """A moment for each of the `entries`, which must run to the end of the log."""
    found = []
    for kept in reversed(entries):
        before = restored(ruleset, now, kept.replaced) if kept.replaced else now
        found.append(Moment(kept, before, now))
        now = before
    return found[::-1]


@dataclass(frozen=True)
class Past:
    ruleset: AnyRuleset
    now: World[Any, Any]
    kept: Kept
    #: Every entry since, the oldest first.
    later: list[Kept]
    #: The oldest first. They are read only if a correction among the others may reach back to them.
    earlier: list[Kept]

    @classmethod
    def of(
        cls, db: Database, row: CampaignRow, ruleset: AnyRuleset, now: World[Any, Any], name: str
    ) -> "Past":
        found = log.since(db, row, name, DEPTH)
        if not found or not found[0].entry.can_undo:
            raise Stale("entry-out-of-reach", depth=DEPTH)
        is_corrected = any(kept.action == "amend" for kept in found)
        earlier = log.preceding(db, row, name, 2 * DEPTH - len(found)) if is_corrected else []
        return cls(ruleset, now, found[0], found[1:], earlier)

    def since(self, older: str) -> list[Kept]:
        """That entry and every later one. Empty if it is out of reach."""
        entries = list(dropwhile(lambda kept: kept.id != older, (*self.earlier, self.kept, *self.later)))
        if any(kept.is_damaged for kept in entries):
            raise Refusal("entry-damaged")
        return entries

    def at_length(self, key: Hashable, work: Callable[[], T]) -> T:
        """For work that reads the later entries or the earlier worlds, which are parsed only then."""
        return long_work.result_of(key, self, work)

    @property
    def entry(self) -> Entry:
        return self.kept.entry

    @property
    def scene(self) -> str:
        """The scene in which the entry happened."""
        placed = (event.scene for event in self.entry.events if event.scene in self.now.scenes)
        return next(placed, self.now.settings.scene)

    @property
    def standing(self) -> list[Kept]:
        """This entry and the later ones that can still be undone."""
        return [self.kept, *(kept for kept in self.later if kept.entry.can_undo)]

    @cached_property
    def elsewhere(self) -> set[str]:
        """The groups that were apart from this entry's own, and still are."""
        if not self.entry.is_only_of({self.scene}):
            return set()
        return (self.now.scenes.keys() & self.before.scenes.keys()) - {self.scene}

    @cached_property
    def onward(self) -> list[Kept]:
        """The entries that a rollback undoes: not those of other groups, unless they depend on these."""
        return with_dependants(self.standing, lambda kept: not kept.entry.is_only_of(self.elsewhere))

    @cached_property
    def request(self) -> Request:
        """The entry's request, as its latest correction left it."""
        requests = (kept.request for kept in reversed(self.standing))
        latest = next((request for request in requests if request and request.amends == self.entry.id), None)
        return latest or self.kept.request or Request()

    @property
    def reaches_hidden_group(self) -> bool:
        """Whether the entry changed a creature that is now in a hidden group."""
        changed = (self.now.creatures.get(key.removeprefix("creature:")) for key in self.kept.replaced)
        return any(creature and self.now.scenes[creature.scene].hidden for creature in changed)

    @property
    def is_correction(self) -> bool:
        return bool(self.kept.request and self.kept.request.amends)

    @cached_property
    def left(self) -> World[Any, Any]:
        """The world as the entry left it at the time."""
        return restored(self.ruleset, self.now, earliest(self.later))

    @cached_property
    def before(self) -> World[Any, Any]:
        return restored(self.ruleset, self.left, self.kept.replaced)

    @property
    def moment(self) -> Moment:
        return Moment(self.kept, self.before, self.left)
