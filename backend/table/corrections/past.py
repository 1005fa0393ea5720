"""One entry with the world as it was around it, put together from the images in the log."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from backend.store import damage
from backend.store.campaign import log
from backend.store.campaign.campaigns import CampaignRow
from backend.store.campaign.log import DEPTH, Entry, Kept
from backend.store.campaign.requests import Request
from backend.store.database import Database
from backend.table import long_work
from backend.table.history.undo import earliest, with_dependants
from backend.table.integrity.unknown_keys import Trial, homes
from rules.engine.language.phrases import Refusal
from rules.engine.ruleset import AnyRuleset
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.state.world import World
from rules.engine.steps.choices import Stale

#: Trying this many is quicker than reading the log twice, as a request that waits must.
_FEW_IMAGES = 8


def are_heavy(keys: Collection[str]) -> bool:
    """Whether the images of these entities are tried as long work. A saved map holds its creatures."""
    return len(keys) > _FEW_IMAGES or any(key.startswith(f"{SavedMap.kind}:") for key in keys)


def restored(ruleset: AnyRuleset, world: World[Any, Any], images: Mapping[str, Any]) -> World[Any, Any]:
    """The world with these stored images in place. An image of None takes one away."""
    kept = {key: entity for key, entity in world.entities() if key not in images}
    stored = {key: image for key, image in images.items() if image is not None}
    unmade = (record for key, record in world.records.items() if key in images and key not in stored)
    kept |= {left.key: left for record in unmade if (left := record.left_by_undo())}
    try:
        then = World.of(kept | {key: ruleset.entity_type(key).model_validate(i) for key, i in stored.items()})
    except damage.UNREADABLE:
        raise Refusal("entry-damaged") from None
    is_same = then.records == world.records
    return then.but(records=world.records if is_same else world.records.changed_to(then.records))


@dataclass(frozen=True)
class Moment:
    """An entry, between the world that it found and the one that it left."""

    kept: Kept
    before: World[Any, Any]
    after: World[Any, Any]

    @property
    def id(self) -> str:
        return self.kept.entry.id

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


def _is_sound(ruleset: AnyRuleset, now: World[Any, Any], entries: Sequence[Kept]) -> bool:
    trial = Trial(ruleset, now)
    scenes = {*now.scenes, *(key.removeprefix("scene:") for kept in entries for key in kept.replaced)}
    return all(trial.passes(kept.replaced) and homes(kept.replaced) <= scenes for kept in entries)


@dataclass(frozen=True)
class Past:
    ruleset: AnyRuleset
    now: World[Any, Any]
    kept: Kept
    #: Every entry since, the oldest first.
    later: list[Kept]
    #: Reads the log from an older entry on.
    since: Callable[[str], list[Kept]]

    @classmethod
    def of(
        cls, db: Database, row: CampaignRow, ruleset: AnyRuleset, now: World[Any, Any], name: str
    ) -> "Past":
        found = log.since(db, row, name, DEPTH)
        if not found or not found[0].entry.can_undo:
            raise Stale("entry-out-of-reach", depth=DEPTH)
        is_sound = partial(_is_sound, ruleset, now, found)
        is_long = are_heavy([key for kept in found for key in kept.replaced])
        if not (long_work.result_of((name, found[-1].entry.id), now, is_sound) if is_long else is_sound()):
            raise Refusal("entry-damaged")
        return cls(ruleset, now, found[0], found[1:], lambda older: log.since(db, row, older, 2 * DEPTH))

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
        return with_dependants(self.standing, lambda entry: not entry.is_only_of(self.elsewhere))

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
