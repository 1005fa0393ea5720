"""A window of the battle map or the world map in which each cell is a button."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.phrases import Refusal
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell, Facing
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Step

# Telegram allows eight buttons to a row; seven put the mover in the middle.
_SIDE = 7
_TERRAIN = {"wall": "⬛", "tree": "🌲", "low": "🪨", "fire": "🔥", "smoke": "💨", "fog": "🌫"}
_LANDS = {"unknown": "🌫", "lake": "🌊", "mountains": "⛰", "volcano": "🌋", "jungle": "🌴", "desert": "🏜"}
_ARROWS: dict[Facing, str] = {"w": "⬅️", "n": "⬆️", "s": "⬇️", "e": "➡️"}


class Key(NamedTuple):
    text: str
    #: The cell that it picks, or that an arrow centres the window on.
    cell: str
    risky: bool = False


class _Surface(NamedTuple):
    width: int
    height: int
    home: Cell | None
    token: Callable[[Cell], str | None]
    sign: Callable[[Cell], str]


def keypad(
    sight: AnySight, step: Step, mover: Creature | None, centre: str, picked: Collection[str]
) -> tuple[list[list[Key]], list[Key]]:
    """The rows of cells, and the arrows that lead to more."""
    width, height, home, token, sign = _atlas(sight) if step.surface == "atlas" else _battle(sight, mover)
    try:
        middle = Cell.parse(centre)
    except Refusal:
        middle = home or Cell(width // 2, height // 2)
    left, top = (
        max(0, min(at - _SIDE // 2, size - _SIDE)) for at, size in zip(middle, (width, height), strict=True)
    )
    xs, ys = range(left, min(left + _SIDE, width)), range(top, min(top + _SIDE, height))
    listed = {Cell.parse(str(o.value)): o for o in step.open_options if not o.featured}
    # A step that lists no cells takes any.
    is_blank = not step.options

    def key(cell: Cell) -> Key:
        option = listed.get(cell)
        text = token(cell) or (cell.label if option or is_blank else sign(cell))
        return Key("✅" if cell.label in picked else text, cell.label, bool(option and option.risky))

    reach = [Cell(0, 0), Cell(width - 1, height - 1)] if is_blank or step.anywhere else list(listed)
    beyond = {
        "w": any(cell.x < xs[0] for cell in reach),
        "n": any(cell.y < ys[0] for cell in reach),
        "s": any(cell.y > ys[-1] for cell in reach),
        "e": any(cell.x > xs[-1] for cell in reach),
    }
    middle = Cell(left + _SIDE // 2, top + _SIDE // 2)
    arrows = [
        Key(_ARROWS[way], Cell(max(0, to.x), max(0, to.y)).label)
        for way in _ARROWS
        if beyond[way] and (to := middle.step(way, _SIDE - 2))
    ]
    return [[key(Cell(x, y)) for x in xs] for y in ys], arrows


def _battle(sight: AnySight, mover: Creature | None) -> _Surface:
    ground, ruleset = sight.map, sight.ruleset
    # Of the creatures that share a cell, the last is drawn.
    stacked = sorted(sight.creatures, key=lambda c: (not ruleset.is_dead(c), not ruleset.is_out(c)))
    summary = ruleset.hooks(DisplayHooks).token_summary
    standing, home = {c.cell: c for c in stacked}, mover.cell if mover else None

    def token(cell: Cell) -> str | None:
        if cell == home:
            return "⭐"
        if (there := standing.get(cell)) is None:
            return None
        return creature_emoji(there.side, down=not summary(sight, there).health, dead=ruleset.is_dead(there))

    return _Surface(
        ground.width, ground.height, home, token, lambda c: _TERRAIN.get(ground.terrain(c).look, "·")
    )


def _atlas(sight: AnySight) -> _Surface:
    atlas = sight.hooks(DisplayHooks).atlas(sight)
    if atlas is None:
        raise Refusal("no-atlas-here")
    tokens = dict.fromkeys(atlas.places, "📍") | ({atlas.party: "⭐"} if atlas.party else {})

    def sign(cell: Cell) -> str:
        return _LANDS.get(atlas.legend[atlas.rows[cell.y][cell.x]].look, "·")

    return _Surface(len(atlas.rows[0]), len(atlas.rows), atlas.party, tokens.get, sign)


def creature_emoji(side: str, *, down: bool, dead: bool) -> str:
    """The same in a roster and on the keypad."""
    if dead:
        return "💀"
    if down:
        return "💤"
    return "🔵" if side == "party" else "🔴"
