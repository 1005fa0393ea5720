"""A formation covers a whole side, but works for a fighter only while its condition holds."""

from rules.trepet.book import GamePlay, GameSight, change_bout
from rules.trepet.character import body
from rules.trepet.combat import ground
from rules.trepet.state import Fighter, Formation

#: «More than three rounds»: this many whole rounds lie behind the fourth.
_SETTLED = 3
WHIRLWIND_RUN = 3


def _holds(sight: GameSight, key: str, fighter: Fighter, target: Fighter | None) -> bool:
    bout, settled = fighter.bout, sight.fight.round - _SETTLED
    match key:
        case "phalanx":
            return _is_abreast(sight, fighter)
        case "wall":
            return _ally_at(sight, fighter, (1, 0))
        case "scatter":
            return not any(sight.map.is_beside(fighter.cell, a.cell) for a in ground.allies(sight, fighter))
        case "entrenchment":
            return bout.covered_since is not None and bout.covered_since <= settled
        case "aim":
            lines = bout.lined_since.items()
            return any(since <= settled for name, since in lines if not target or target.id == name)
        case "whirlwind":
            return bout.charging
        case "wellspring":
            near = filter(sight.map.holds, (fighter.cell, *fighter.cell.around()))
            block = (cell for cell in near if sight.map.is_beside(fighter.cell, cell))
            return not bout.moved and len({sight.map.rows[cell.y][cell.x] for cell in block}) >= 3
    raise KeyError(key)


def _is_abreast(sight: GameSight, fighter: Fighter) -> bool:
    """Whether an ally faces the same way on the same line, however far off but with no wall between."""
    here = fighter.cell
    alike = (ally.cell for ally in ground.allies(sight, fighter) if ally.facing == fighter.facing)
    level = (cell for cell in alike if not ground.bearing(here, fighter.facing, cell)[0])
    return any(ground.is_within(sight, here, cell, here.distance(cell)) for cell in level)


def _ally_at(sight: GameSight, fighter: Fighter, bearing: tuple[int, int]) -> bool:
    alike = (ally for ally in ground.allies(sight, fighter) if ally.facing == fighter.facing)
    placed = (ally for ally in alike if ground.bearing(fighter.cell, fighter.facing, ally.cell) == bearing)
    return any(sight.map.is_beside(fighter.cell, ally.cell) for ally in placed)


def of_side(sight: GameSight, fighter: Fighter) -> list[Formation]:
    return [f for f in sight.fight.formations if f.side == fighter.side] if sight.in_fight else []


def working(sight: GameSight, fighter: Fighter, target: Fighter | None = None) -> list[Formation]:
    held = [f for f in of_side(sight, fighter) if fighter.awake and _holds(sight, f.key, fighter, target)]
    return [] if held and body.banned(sight, fighter, "boons") else held


def form(play: GamePlay, fighter: Fighter, key: str, level: int) -> None:
    """Calling a formation again never adds to it."""
    levels = (old.level for old in of_side(play, fighter) if old.key == key)
    appoint(play, fighter, key, max([level, *levels]))


def appoint(play: GamePlay, fighter: Fighter, key: str, level: int) -> None:
    """Give the fighter's side the formation at this level; at 0 it breaks up."""
    others = tuple(f for f in play.fight.formations if (f.key, f.side) != (key, fighter.side))
    if level:
        play.change_fight(formations=(*others, Formation(key=key, level=level, side=fighter.side)))
        play.tell("trepet-formed", side=fighter.side, formation=play.book.dosed(key, level))
    else:
        play.change_fight(formations=others)
        play.tell("trepet-disbanded", formation=play.book.effects[key].name)


def break_phalanxes(play: GamePlay) -> None:
    """A Phalanx lasts while the line holds. That is judged as a round ends, so that a line can advance."""
    for formation in play.fight.formations:
        if formation.key != "phalanx":
            continue
        side = (c for c in play.creatures if c.side == formation.side and c.awake)
        if not any(_is_abreast(play, fighter) for fighter in side):
            play.change_fight(formations=tuple(f for f in play.fight.formations if f != formation))
            play.tell("trepet-disbanded", formation=play.book.effects["phalanx"].name)


def note_positions(play: GamePlay) -> None:
    """Rounds by cover or in line with an enemy count from before the formation is called."""
    now, seen = play.fight.round, [c for c in play.creatures if c.alive and not c.hidden]
    for fighter in play.combatants:
        if not fighter.awake:
            continue
        bout, (x, y) = fighter.bout, fighter.cell
        covered = (bout.covered_since or now) if ground.is_by_cover(play, fighter.cell) else None
        level = (c for c in seen if c.side != fighter.side and (c.cell.x == x or c.cell.y == y))
        in_line = [c.id for c in level if not play.map.is_walled_off(fighter.cell, c.cell)]
        lined = {enemy: bout.lined_since.get(enemy, now) for enemy in in_line}
        if (covered, lined) != (bout.covered_since, bout.lined_since):
            change_bout(play, fighter, covered_since=covered, lined_since=lined)
