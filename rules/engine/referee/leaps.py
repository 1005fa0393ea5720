"""A leap: a move whose obstacles the GM has waived. Nobody ends up in a wall or on another's cell."""

from collections.abc import Container
from typing import Any

from rules.engine.language.phrases import say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Band


def landing(sight: AnySight, mover: Any, aimed: Cell) -> Cell:
    """The free cell nearest to the one aimed at, on the far side if there is a choice."""
    start: Cell = mover.cell

    def rank(cell: Cell) -> tuple[int, bool, int, int]:
        away, steps = cell.distance(aimed), abs(cell.x - aimed.x) + abs(cell.y - aimed.y)
        return away, away == 1 and sight.map.is_walled_off(aimed, cell), steps, -cell.distance(start)

    nearest, referee = sorted(sight.map.cells(), key=rank), sight.hooks(Referee)
    return next((cell for cell in nearest if cell == start or referee.is_free(sight, cell)), start)


def bands(sight: AnySight, mover: Any, walked: Container[Cell]) -> list[Band]:
    """The cells that no walk reaches, if the GM has waived the ground for the mover."""
    if not is_waived(mover, "ground"):
        return []
    beyond = (cell for cell in sight.map.cells() if cell not in walked and cell != mover.cell)
    return [Band(say("leap-hint"), "", [(cell.label, mover.cell.label) for cell in beyond])]


def leap(play: AnyPlay, mover: Any, aimed: Cell) -> None:
    """Moves the creature with no cost or reaction. Whoever stands there in plain view gives way."""
    referee, start = play.hooks(Referee), mover.cell
    standing = [c for c in play.at(aimed) if c.id != mover.id and not (c.hidden or play.ruleset.is_out(c))]
    cell = aimed if standing else landing(play, mover, aimed)
    referee.displace(play, mover, cell)
    play.tell("leapt", who=mover, start=start.label, cell=cell.label)
    for other in standing:
        aside = landing(play, other.but(cell=start), aimed)
        referee.displace(play, other, aside)
        play.tell("pushed", who=other, cell=aside.label)
