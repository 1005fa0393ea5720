"""Fog hides the GM's creatures by making them `hidden`, so that no game needs a rule for it."""

from rules.core.grid import Cell
from rules.core.play import AnyPlay
from rules.core.sight import AnySight
from rules.core.world import Creature


def covers(sight: AnySight, creature: Creature, cell: Cell) -> bool:
    """Whether the creature would be out of sight there."""
    return cell in sight.map.fog and creature.side != "party" and not creature.hidden


def swallow(play: AnyPlay, creature: Creature) -> Creature:
    play.tell("creature-vanished", who=creature)
    swallowed: Creature = play.change(creature, hidden=True, fogged=True)
    return swallowed


def settle(play: AnyPlay) -> None:
    """After any action: the party's cells are clear, and the GM's creatures are hidden or shown to match."""
    if fog := play.map.fog:
        play.lift_fog(c.cell for c in play.creatures if c.side == "party" and not c.hidden)
    for creature in play.creatures:
        if creature.fogged and (creature.side == "party" or creature.cell not in play.map.fog):
            play.reveal(creature)
        # A waiting reaction must find its creatures in view when it is answered.
        elif fog and covers(play, creature, creature.cell) and not play.blocking_question:
            swallow(play, creature)
