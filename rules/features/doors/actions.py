"""Creatures open and shut doors, and search for secret ones. The GM needs no creature for a door."""

from collections.abc import Set
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.engine.action import ActorAction, CreatureAction, Mutation, Steps
from rules.engine.gear import containers, heaps
from rules.engine.gear.containers import Container
from rules.engine.language.phrases import Phrase, Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived_now
from rules.engine.scene import approaches, doors, fog, locks, searches
from rules.engine.sight import AnySight
from rules.engine.state.doors import Door, Lock
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Asking, Forbidden, Irrelevant, Option, Step, creature_option
from rules.engine.steps.conditions import may_handle_things
from rules.engine.steps.prompts import tried

#: In the place of a creature's id: the GM does it, from anywhere and at no cost.
_GM = "gm"
_MOST_LISTED = 6


def _lids(sight: AnySight) -> dict[Door, Container[Any]]:
    """A shut container is named, reached and unlocked like a door in its cell."""
    shut = (box for box in containers.listed(sight) if not (box.opened or sight.map.door(box.cell)))
    return {Door(at=b.cell, state="locked" if b.lock else "closed", lock=b.lock or Lock()): b for b in shut}


def _open_container(name: str, actor: Creature | None, method: locks.Method | None, play: AnyPlay) -> None:
    box = play.record(Container, name)
    if box is None or box.gone:
        # The party has walked up to a container that it only remembered.
        play.tell("container-gone")
        return
    what = say("container-named", name=box.title)
    if actor and box.lock:
        if lock := locks.attempt(play, actor, box.lock, method, what):
            play.keep(box.but(lock=lock))
            return
    elif actor:
        locks.pay(play, actor, "handle")
    play.keep(box.but(opened=True, lock=None, unseen=False, last_seen=None))
    inside = heaps.contents(play, box) if box.items or box.money else say("container-empty")
    with play.secretly(play.is_secret or box.cell in play.map.fog):
        if actor:
            play.tell("container-opened-by", who=actor, what=what, contents=inside)
        else:
            play.tell("container-opened", what=what, contents=inside)


def _reaches(sight: AnySight, creature: Creature, door: Door) -> bool:
    return sight.map.is_at_door(creature.cell, door) or is_waived_now(sight, creature, "range")


def _too_far(door: Door) -> Phrase:
    return say("too-far-to-reach", cell=door.at.label).waivable("range")


class _DoorAction(ActorAction):
    """The door comes first and the creature second, since the nearest is the one meant."""

    door: str = Field(description='An edge such as "E9/F9", or the cell that the door is in or beside.')
    actor: str | None = Field(None, description='A creature, or "gm". By default whoever stands by it.')

    conditions = (may_handle_things,)
    shortcut = "button"
    explores = True
    #: The action is for doors that are shut.
    opens: ClassVar[bool]

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not (sight.viewer.gm or any(sight.viewer.controls(c.id) for c in sight.creatures)):
            raise Forbidden("no-character")

    def _own(self, sight: AnySight) -> list[Creature]:
        """The creatures that may be meant, the likeliest first."""
        if self.actor and self.actor != _GM:
            return [sight.controlled(self.actor)]
        own = (c for c in sight.creatures if sight.viewer.controls(c.id))
        return sorted(own, key=lambda c: (c != sight.current, sight.ruleset.is_out(c), not c.hero))

    def _price(self, sight: AnySight, door: Door) -> Value:
        """Refuses a door that whoever is up could not move."""
        if not self.opens:
            doors.need_clear(sight, door)
        if not sight.in_fight:
            return ""
        mover = next(iter(self._own(sight)), None)
        if mover is None or not _reaches(sight, mover, door):
            raise Irrelevant.of(_too_far(door))
        price = locks.price(sight, mover, "key" if door.state == "locked" else "handle")
        return "" if door.state == "locked" else price

    def ask_door(self, sight: AnySight) -> Asking[Door]:
        # The GM plays every creature, and any door is open to the GM: only the likeliest orders the list.
        own = self._own(sight)[: 1 if sight.viewer.gm else None]
        lids = _lids(sight) if self.opens else {}
        if not (sight.map.doors or lids):
            raise Irrelevant("no-doors")

        def distance(door: Door) -> int:
            return min((cell.distance(c.cell) for c in own[:1] for cell in door.cells), default=0)

        def is_near(door: Door) -> bool:
            return any(_reaches(sight, c, door) for c in own)

        fitting = [door for door in (*sight.map.doors, *lids) if door.is_shut == self.opens]
        near = [door.at.label for door in fitting if is_near(door)]
        nearest = sorted(fitting, key=lambda door: (not is_near(door), distance(door)))[:_MOST_LISTED]
        options = [
            tried(
                Option(door.at.label, lids.get(door, door).title, featured=True),
                partial(self._price, sight, door),
            )
            for door in nearest
        ]
        if sight.viewer.gm:
            # The GM may still name a door that is beyond whoever is up, so no refusal stands under its name.
            options = [replace(option, value="") if option.refusal else option for option in options]
        if not fitting:
            raise Irrelevant("doors-all-open" if self.opens else "doors-all-shut")
        usual = near[0] if len(near) == 1 and not sight.viewer.gm else None
        typed = yield Step("door", say("ask-door"), options, "cell", usual, obvious=bool(usual), edges=True)
        found = doors.named(sight.map, typed, [*lids])
        found = [door for door in found if door in fitting] or found[:1]
        found = [door for door in found if is_near(door)] or found[:1]
        if len(found) > 1:
            raise doors.ambiguity(typed, found)
        if found[0] not in fitting:
            raise Refusal("door-is-open" if self.opens else "door-is-shut", door=found[0].at.label)
        return found[0]

    def ask_actor(self, sight: AnySight, door: Door) -> Asking[Creature | None]:
        options = []
        for creature in sorted(self._own(sight), key=lambda c: not _reaches(sight, c, door)):
            is_stuck = sight.in_fight and not _reaches(sight, creature, door)
            options.append(creature_option(creature, refusal=_too_far(door) if is_stuck else None))
        if sight.viewer.gm:
            up = sight.current
            options.insert(bool(up and _reaches(sight, up, door)), Option(_GM, say("door-by-gm")))
        # Only at a lock does it matter which of a player's creatures it is.
        matters = door.state == "locked" and not (sight.viewer.gm or sight.in_fight)
        name = yield Step(
            "actor", say("ask-actor"), options, default=options[0].value, typed_only=not matters, obvious=True
        )
        return None if name == _GM else sight.creature(name)

    def at_the_door(self, sight: AnySight, actor: Creature, door: Door, change: Mutation) -> Mutation:
        """The change as the creature's own, after a walk to the door if it needs one."""
        if not _reaches(sight, actor, door):
            near = (cell for at in door.cells for cell in at.around() if cell != door.at)
            stands = {cell for cell in near if sight.map.is_at_door(cell, door)}
            if not (walked := approaches.after_walking(sight, actor, stands, change)):
                raise Refusal.of(_too_far(door))
            change = walked
        return partial(self._as_actor, actor, change)


class Open(_DoorAction, type="open"):
    """Open a door or a container, walking up to it outside a fight. A lock takes a key, picking or force."""

    method: Literal["handle", "key", "pick", "force"] | None = None

    icon = "door-open"
    commands = ("open",)
    opens = True

    def steps(self, sight: AnySight) -> Steps:
        door = yield from self.ask_door(sight)
        actor = yield from self.ask_actor(sight, door)
        box = _lids(sight).get(door)
        if actor is None and box:
            return partial(_open_container, box.id, None, None)
        if actor is None:
            return lambda play: doors.open_door(play, None, doors.actual(play, door))
        if door.state == "secret" and actor.side == "party":
            raise Refusal("door-not-found-yet", who=actor.name)
        method = yield from locks.ask_method(sight, actor, door.lock if door.state == "locked" else None)
        if box:
            return self.at_the_door(sight, actor, door, partial(_open_container, box.id, actor, method))

        def change(play: AnyPlay) -> None:
            real = doors.actual(play, door)
            if not real.is_shut:
                # Someone has opened it during the walk.
                return
            if real.state != "locked":
                locks.pay(play, actor, "handle")
            elif lock := locks.attempt(play, actor, real.lock, method, say("door-at", door=real.at.label)):
                play.put_map(play.map.with_door(real.but(lock=lock)))
                return
            doors.open_door(play, actor, real)

        return self.at_the_door(sight, actor, door, change)


class Close(_DoorAction, type="close"):
    """Shut a door, walking up to it outside a fight."""

    icon = "door-closed"
    commands = ("close",)
    opens = False

    def steps(self, sight: AnySight) -> Steps:
        door = yield from self.ask_door(sight)
        actor = yield from self.ask_actor(sight, door)
        doors.need_clear(sight, door)
        if actor:
            locks.price(sight, actor, "handle")

        def change(play: AnyPlay) -> None:
            if actor:
                locks.pay(play, actor, "handle")
            if doors.in_the_way(play, door):
                play.tell("door-stuck", door=door.at.label)
            else:
                doors.close_door(play, actor, doors.actual(play, door))

        return self.at_the_door(sight, actor, door, change) if actor else change


class Search(CreatureAction, type="search"):
    """Look for secret doors and traps within two steps. Only the GM sees the check."""

    icon = "search"
    commands = ("search",)
    explores = True
    conditions = (may_handle_things,)

    def ask(self, sight: AnySight, actor: Any) -> Steps:
        yield from ()
        if actor in fog.outside(sight):
            raise Refusal("walk-outside", who=actor.name)
        locks.price(sight, actor, "search")

        def change(play: AnyPlay) -> None:
            play.tell("search-began", who=actor, cell=actor.cell.label)
            if not searches.search(play, actor):
                play.tell("search-in-vain")
            locks.pay(play, actor, "search")

        return change


def find_doors(play: AnyPlay, creature: Creature, cells: Set[Cell]) -> bool:
    ground, found = play.map, False
    for door in ground.doors:
        is_near = door.state == "secret" and any(ground.is_at_door(cell, door) for cell in cells)
        if is_near and creature.side == "party" and searches.notices(play, creature, door.lock.difficulty):
            # A secret door that has a key is locked too.
            shown = door.but(state="locked") if door.lock.key else door.but(state="closed", lock=Lock())
            play.put_map(play.map.with_door(shown))
            play.tell("door-found", who=creature, door=door.at.label)
            found = True
    return found
