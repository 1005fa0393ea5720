"""Fog hides the GM's creatures by making them `hidden`, so that no game needs a rule for it."""

from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature


def covers(sight: AnySight, creature: Creature, cell: Cell) -> bool:
    """Whether fog would hide the creature on that cell."""
    return cell in sight.map.fog and creature.side != "party" and not creature.hidden


def outside(sight: AnySight) -> list[Creature]:
    """The party's creatures that have yet to be given a place on a new map."""
    if not sight.map.awaits_party:
        return []
    return [c for c in _party(sight) if c.cell in sight.map.fog and not sight.ruleset.is_dead(c)]


def _party(sight: AnySight) -> list[Creature]:
    return [creature for creature in sight.creatures if creature.side == "party" and not creature.hidden]


def _admit_party(play: AnyPlay) -> None:
    """Ends the wait for an entrance: the unplaced join those who have entered, and nobody stays in a wall."""
    play.put_map(ground := play.map.but(awaits_party=False))
    entered = [c.cell for c in _party(play) if c.cell not in ground.fog]
    for creature in _party(play):
        aim = entered[0] if entered and creature.cell in ground.fog else creature.cell
        if aim != creature.cell or not ground.is_open(aim):
            free = set(filter(ground.is_open, ground.cells())) - {other.cell for other in play.creatures}
            play.change(creature, cell=min(sorted(free), key=aim.distance, default=creature.cell))


def hide(play: AnyPlay, creature: Creature) -> None:
    play.tell("creature-vanished", who=creature)
    play.change(creature, hidden=True, fogged=True)


def settle(play: AnyPlay) -> None:
    """After any action: the party's cells are clear, and the GM's creatures are hidden or shown to match."""
    if play.map.awaits_party and (play.in_fight or (_party(play) and not outside(play))):
        _admit_party(play)
    if (fog := play.map.fog) and not play.map.awaits_party:
        play.lift_fog(creature.cell for creature in _party(play))
    for creature in play.creatures:
        if creature.fogged and (creature.side == "party" or creature.cell not in play.map.fog):
            play.reveal(creature)
        # A waiting reaction must find its creatures in view when it is answered.
        elif fog and covers(play, creature, creature.cell) and not play.blocking_question:
            hide(play, creature)


def look(play: AnyPlay, creature: Creature) -> list[Creature]:
    """Lifts the fog from what one of the party sees where it stands. Gives whom the party has newly seen."""
    me = play.fresh(creature)
    if me.side == "party" and not me.hidden:
        play.lift_fog([me.cell])
    return [play.reveal(c) for c in play.creatures if c.fogged and c.cell not in play.map.fog]
