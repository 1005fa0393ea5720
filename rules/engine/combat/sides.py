"""With the option on, allies who are next to each other in the order take their turns in any order.

The first of such a run is up as usual. Until it has acted, an ally may take its own turn instead, and the
first one's is set aside with its dice. A turn that was taken counts as begun, so nobody can look at their
dice and step back. Hidden creatures are left out, since a break in a run would give them away.
"""

from itertools import takewhile
from typing import Any

from rules.engine.combat import turns
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Turn


def is_on(sight: AnySight) -> bool:
    return sight.in_fight and bool(sight.hooks(TurnHooks).plays_by_sides(sight))


def open_turn(sight: AnySight) -> Turn:
    """The turn that the party sees, also in the sight of a GM who has a hidden creature up."""
    fight, up = sight.fight, sight.current
    turn: Turn = fight.interrupted if fight.interrupted and up and up.hidden else fight.up
    return turn


def awaited(sight: AnySight) -> list[Any]:
    """Whoever has the open turn, then the allies of its run who have yet to act."""
    return sight.derived(_awaited) if sight.in_fight else []


def _awaited(sight: AnySight) -> list[Any]:
    turn = open_turn(sight)
    first = sight.find(turn.lender or turn.creature or "")
    if first is None or first.hidden or not is_on(sight):
        return [up] if (up := sight.find(turn.creature or "")) else []
    fight, hooks = sight.fight, sight.hooks(TurnHooks)
    coming = (sight.creature(name) for name in dict.fromkeys(fight.queue) if name != first.id)
    standing = (c for c in coming if not (c.hidden or sight.ruleset.is_out(c)))
    run = takewhile(lambda creature: creature.side == first.side, standing)
    return [first, *(c for c in run if hooks.can_act(sight, c) and c.id not in fight.ambushers)]


def may_act(sight: AnySight) -> list[Any]:
    """Who may play a turn now. Whoever has the open turn comes first."""
    return sight.derived(_able)


def _able(sight: AnySight) -> list[Any]:
    run = awaited(sight)
    if len(run) > 1 and not _has_begun(sight, run[0]):
        return run
    return [up] if run and (up := sight.find(open_turn(sight).creature or "")) else []


def taker(sight: AnySight) -> Any:
    """The creature whose turn this player would take by acting now, if another's is open."""
    able = may_act(sight) if is_on(sight) else []
    own = [creature for creature in able if sight.viewer.controls(creature.id)]
    return own[0] if own and own[0] is not able[0] else None


def take_turn(play: AnyPlay, creature: Creature) -> None:
    """Puts up one of `may_act`. Its turn may pass at once, as any may that begins with a faint."""
    fight, first = play.fight, play.current
    if first is None or first.id == creature.id:
        return
    play.tell("turn-taken", who=creature, first=first)
    play.hooks(TurnHooks).set_turn_aside(play, first)
    rest = list(fight.queue)
    rest.remove(creature.id)
    play.change_fight(queue=(creature.id, first.id, *rest), aside=(*fight.aside, first.id))
    # A plan may stop before it has done anything, and its absent player must not hold up the others.
    if not play.viewer.by_itself:
        play.change_fight(taken=(*fight.taken, creature.id))
    turns.next_turn(play)


def _has_begun(sight: AnySight, first: Any) -> bool:
    """Whether the open turn must end before another begins."""
    fight, turn = sight.fight, open_turn(sight)
    # An owed turn that has come into view stands in the way of the open one.
    is_cut_in = fight.interrupted is not None and turn.id == fight.turn
    if turn.lender or is_cut_in or sight.blocking_question or first.permit:
        return True
    if first.id in fight.taken or first.id in fight.ambushers:
        return True
    return bool(sight.hooks(TurnHooks).has_acted(sight, first))
