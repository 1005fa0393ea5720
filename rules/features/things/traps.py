"""A trap is hidden until someone notices it or steps on it. Then one of the game's hazards strikes."""

from collections.abc import Iterator, Sequence, Set
from functools import partial
from typing import Any, Literal, Self

from rules.engine.action import CreatureAction, Steps
from rules.engine.display.sheet import Mark
from rules.engine.display.things import MarkedThing
from rules.engine.feature import Hooks
from rules.engine.language.phrases import Refusal, Value, dotted, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived_now
from rules.engine.scene import approaches, footsteps, locks, searches
from rules.engine.sight import AnySight
from rules.engine.state.doors import Difficulty
from rules.engine.state.grid import Cell
from rules.engine.state.things import standing
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.conditions import may_handle_things


class TrapHooks(Hooks):
    def hazards(self, sight: AnySight) -> Sequence[Option]:
        """What a trap may do, the usual one first."""
        return ()

    def spring(self, play: AnyPlay, victim: Any, hazard: str) -> None:
        """Does one of `hazards` to the victim."""


class Trap(MarkedThing):
    kind = "trap"
    conserved = ("spent",)
    #: A value among the game's `TrapHooks.hazards`.
    hazard: str
    #: Of noticing it, and of disarming it.
    difficulty: Difficulty = "usual"
    found: bool = False
    spent: bool = False
    #: The creatures that have had their one chance to notice it in passing.
    passed_by: tuple[str, ...] = ()

    @property
    def state(self) -> Literal["hidden", "found", "spent"]:
        if self.spent:
            return "spent"
        return "found" if self.found else "hidden"

    def as_seen(self) -> Self | None:
        return self.but(hazard="", difficulty="usual", passed_by=()) if self.found else None

    def title(self, sight: AnySight) -> Value:
        if not sight.viewer.knows_secrets:
            return say(f"trap-{self.state}")
        name = next((o.label for o in sight.hooks(TrapHooks).hazards(sight) if o.value == self.hazard), "")
        return dotted(say(f"trap-{self.state}"), name, say(f"difficulty-{self.difficulty}"))

    def mark(self, sight: AnySight) -> Mark:
        return Mark(self.cell, "spent" if self.spent else "trap", self.title(sight), self.page)


def armed(sight: AnySight) -> list[Trap]:
    return [trap for trap in standing(sight.records(Trap)) if not trap.spent]


def shunned(sight: AnySight) -> Iterator[Cell]:
    return (trap.cell for trap in armed(sight) if trap.found)


def on_step(play: AnyPlay, creature: Creature) -> bool:
    """The GM's creatures know where their own traps are."""
    if creature.side != "party":
        return False
    must_stop = False
    for trap in armed(play):
        if trap.cell == creature.cell:
            _spring(play, creature, trap)
            return True
        is_new = not trap.found and creature.id not in trap.passed_by and not play.ruleset.is_out(creature)
        if is_new and play.map.is_beside(creature.cell, trap.cell):
            passed = play.keep(trap.but(passed_by=(*trap.passed_by, creature.id)))
            must_stop |= _notices(play, creature, passed)
    return must_stop


def find(play: AnyPlay, creature: Creature, cells: Set[Cell]) -> bool:
    hidden = [
        trap for trap in armed(play) if not trap.found and trap.cell in cells and creature.side == "party"
    ]
    found = [trap for trap in hidden if _notices(play, creature, trap)]
    return bool(found)


def _notices(play: AnyPlay, creature: Creature, trap: Trap) -> bool:
    if not searches.notices(play, creature, trap.difficulty):
        return False
    play.keep(trap.but(found=True))
    play.lift_fog([trap.cell])
    play.tell("trap-noticed", who=creature, cell=trap.cell.label)
    return True


def _spring(play: AnyPlay, victim: Creature, trap: Trap) -> None:
    play.keep(trap.but(found=True, spent=True))
    play.tell("trap-sprung", who=victim, cell=trap.cell.label)
    play.hooks(TrapHooks).spring(play, play.fresh(victim), trap.hazard)
    footsteps.halt(play, say("hold-trap", who=victim.name, cell=trap.cell.label))


class Disarm(CreatureAction, type="disarm"):
    """Disarm a trap that has been found, by the check that picks a lock. A failure springs it."""

    cell: str

    icon = "wrench"
    commands = ("disarm",)
    explores = True

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        found = [trap for trap in armed(sight) if trap.found]
        if not found:
            raise Irrelevant("no-traps")
        may_handle_things(sight)
        hint = locks.price(sight, actor, "pick")
        found.sort(key=lambda trap: trap.cell.distance(actor.cell))
        options = [Option(trap.cell.label, trap.cell.label, hint) for trap in found]
        cell = sight.map.cell((yield Step("cell", say("ask-trap"), options, "cell", obvious=True)))
        if not (trap := next((trap for trap in found if trap.cell == cell), None)):
            raise Refusal("no-traps")
        change = partial(_disarm, actor, trap.id)
        if sight.map.is_beside(actor.cell, cell) or is_waived_now(sight, actor, "range"):
            return change
        stands = {near for near in cell.around() if sight.map.is_beside(near, cell)}
        if walked := approaches.after_walking(sight, actor, stands, change):
            return walked
        raise Refusal("too-far-to-reach", cell=cell.label).waivable("range")


def _disarm(actor: Creature, name: str, play: AnyPlay) -> None:
    trap, hooks = play.record(Trap, name), play.hooks(locks.LockHooks)
    if trap is None or trap.spent:
        return
    is_done = trap.difficulty != "sealed" and hooks.succeeds(play, play.fresh(actor), "pick", trap.difficulty)
    locks.pay(play, actor, "pick")
    if is_done:
        play.keep(trap.but(spent=True))
        play.tell("trap-disarmed", who=actor, cell=trap.cell.label)
    else:
        _spring(play, actor, trap)
