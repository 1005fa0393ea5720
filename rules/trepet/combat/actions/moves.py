"""Walking and turning."""

from functools import lru_cache
from typing import Literal

from pydantic import Field

from rules.engine import standard
from rules.engine.action import Steps, TurnAction
from rules.engine.language.phrases import Phrase, Refusal, Text, Value, dotted, joined, say
from rules.engine.referee import leaps
from rules.engine.referee.permits import is_waived, is_waived_now
from rules.engine.scene import fog
from rules.engine.state.grid import STRAIGHT, Cell, Facing
from rules.engine.steps.choices import Asking, Band, Option, Reach, Reached, Step
from rules.trepet.book import GameSight
from rules.trepet.character import body, numbers
from rules.trepet.character.conditions import need_control
from rules.trepet.combat import ground, movement
from rules.trepet.combat.movement import TURN_COST, Way, Ways
from rules.trepet.state import Fighter

Straight = Literal["n", "e", "s", "w"]
_SHORT_CUTS = 4


class Move(standard.Move):
    """Walk to a cell by the cheapest path, then face any of the four ways."""

    facing: Straight | None = Field(None, description="By default the facing is kept.")

    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        left = _mp_to_spend(sight, actor)
        # The offer, the tap, the check of its terms and the move itself all walk these steps.
        options = Reach(lambda: sight.once(("reach", actor.id), lambda: _moves(sight, actor, left)))
        if not (movement.can_step(sight, actor, left) or options):
            raise Refusal("trepet-hemmed-in").waivable("ground")
        cell = sight.map.cell((yield Step("cell", say("trepet-ask-cell"), options, "cell")))
        ways = _ways(sight, actor, left)
        if cell in ways:
            facing = yield from _facing(sight, actor, cell, left - ways[cell].cost)
            return lambda play: movement.travel(play, actor, ways.routes[cell].cells, facing)
        if not is_waived(actor, "ground"):
            raise movement.no_way(sight, actor, cell)
        facing = yield from _facing(sight, actor, cell, left)
        return lambda play: leaps.leap(play, play.change(actor, facing=facing), cell)


class Face(TurnAction, type="face"):
    """Turn on the spot."""

    facing: Straight

    icon = "compass"
    commands = ("face",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        facing = yield from _facing(sight, actor, actor.cell, _mp_to_spend(sight, actor))
        return lambda play: movement.turn(play, play.fresh(actor), facing)


def _mp_to_spend(sight: GameSight, actor: Fighter) -> int:
    if actor.status("knockdown") and not is_waived_now(sight, actor, "status"):
        raise Refusal("trepet-knocked-down").waivable("status")
    if not (left := numbers.mp_left(sight, actor)):
        raise Refusal("trepet-no-mp").waivable("budget")
    return left


def _ways(sight: GameSight, actor: Fighter, left: int) -> Ways:
    return sight.once(("ways", actor.id), lambda: Ways(sight, actor, left, fog.ventured(sight)))


def _moves(sight: GameSight, actor: Fighter, left: int) -> Reached:
    ways, reach = _ways(sight, actor, left), _reach(sight, actor)
    standing = [enemy for enemy in ground.enemies(sight, actor) if enemy.awake][:_SHORT_CUTS]
    cuts = [cut for enemy in standing if (cut := _short_cut(sight, actor, enemy, ways, left, reach))]
    bands = [Band(_hint(*way), _warning(way.threats), cells) for way, cells in ways.alike()]
    return cuts, bands + leaps.bands(sight, actor, ways)


def _reach(sight: GameSight, actor: Fighter) -> int:
    tags = (dose for weapon in body.weapons(sight, actor) for dose in weapon.tags)
    return max((dose.level for dose in tags if dose.effect == "ranged"), default=1)


@lru_cache(maxsize=256)
def _hint(cost: int, threats: tuple[Text, ...]) -> Value:
    warning = say("trepet-provokes", who=joined(*threats)) if threats else ""
    return dotted(say("trepet-cost", cost=cost), warning)


def _warning(threats: tuple[Text, ...]) -> Value:
    return say("warning-free-strike", who=joined(*threats)) if threats else ""


def _facing(sight: GameSight, actor: Fighter, cell: Cell, left: int) -> Asking[Facing]:
    moves = cell != actor.cell
    near = [enemy for enemy in ground.enemies(sight, actor) if enemy.awake]
    near.sort(key=lambda enemy: enemy.cell.distance(cell))
    options = []
    for facing in sorted(STRAIGHT, key=lambda way: way != actor.facing):
        turns = facing != actor.facing
        refusal: Phrase | None = None
        if turns and left < TURN_COST:
            refusal = say("trepet-no-mp-to-turn").waivable("budget")
        elif not turns and not moves:
            refusal = say("nothing-changes")
        ahead = next((e.name for e in near if ground.is_in_front(cell, facing, e.cell)), "")
        hint = joined(say("trepet-cost", cost=TURN_COST) if turns else say("trepet-as-now"), ahead)
        label, names = ground.FACING_NAMES[facing]
        options.append(Option(facing, label, hint, names, refusal))
    default = actor.facing if moves else None
    chosen: Facing = yield Step("facing", say("trepet-ask-facing"), options, default=default, obvious=True)
    return chosen


def _short_cut(
    sight: GameSight, actor: Fighter, enemy: Fighter, ways: Ways, left: int, reach: int
) -> Option | None:
    """The safest, then the cheapest place from which to strike at the trunk; failing that, the nearest."""
    farthest = max(reach, actor.cell.distance(enemy.cell))

    def rank(cell: Cell, way: Way) -> tuple[bool, int, bool, int, int, Cell, Facing]:
        facing = ground.facing_towards(actor, cell, enemy.cell)
        if way.cost + TURN_COST > left:
            facing = actor.facing
        strikes = (
            cell.distance(enemy.cell) <= reach
            and ground.is_in_front(cell, facing, enemy.cell)
            and ground.cover(sight, actor, cell, enemy.cell) != "full"
        )
        flanks = strikes and ground.quarter(enemy, cell) in ("left", "right")
        steps = 0 if strikes else abs(cell.x - enemy.cell.x) + abs(cell.y - enemy.cell.y)
        cost = way.cost + TURN_COST * (facing != actor.facing)
        return not strikes, len(way.threats), flanks, steps, cost, cell, facing

    # Nothing is better than striking from where one stands.
    best = rank(actor.cell, Way(0, ()))
    if any(best[:5]):
        for cell in (cell for cell in ways if cell.distance(enemy.cell) <= reach):
            way = ways[cell]
            # The rank that the cell would have at best, which spares most of them the line of attack.
            if (False, len(way.threats), False, 0, way.cost) <= best[:5]:
                best = min(best, rank(cell, way))
    if best[0]:
        best = min(rank(cell, ways[cell]) for cell in ways if cell.distance(enemy.cell) <= farthest)
    *_, cost, cell, facing = best
    if not cost:
        return None
    way = ways[cell]
    return Option(
        cell.label,
        say("trepet-towards", who=enemy.name),
        dotted(cell.label, _hint(cost, way.threats)),
        names=(enemy.name,),
        also={"facing": facing},
        via=ways.via(cell),
        featured=True,
        risky=bool(way.threats),
        warning=_warning(way.threats),
    )
