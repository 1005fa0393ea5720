"""Moves across the map, turning on the spot and standing up."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import ClassVar

from rules.engine import standard
from rules.engine.action import ActorCondition, Steps
from rules.engine.language.phrases import UNTOLD, Refusal, Secret, Value, dotted, joined, say
from rules.engine.referee import leaps
from rules.engine.scene import fog
from rules.engine.state.grid import DIRECTIONS, Cell, Facing
from rules.engine.steps import causes
from rules.engine.steps.choices import Band, Irrelevant, Option, Reach, Reached, Step
from rules.engine.steps.prompts import keyed_options
from rules.farlands.character import harm, statuses
from rules.farlands.character.conditions import having
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget, ground, sequence
from rules.farlands.combat.paid_action import PaidAction, struck_by
from rules.farlands.combat.paths import Gait, Paths, Stride, Strides, can_move
from rules.farlands.state import Fighter, GamePlay, GameSight, Turn


def unobstructed(play: GamePlay, mover: Fighter, ways: Paths, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """A path as far as the first hidden creature on it."""
    hidden = {c.cell for c in play.creatures if c.hidden and not c.dead and c.id != mover.id}
    clear = tuple(takewhile(lambda cell: cell not in hidden, cells))
    while clear and not ways.can_stand(clear[-1]):
        clear = clear[:-1]
    return clear


def set_out(play: GamePlay, mover: Fighter, turn: Turn) -> bool:
    """Pay for a movement. False, with nothing paid, if a broken leg gives way first."""
    if not harm.bears(play, mover, "broken_leg"):
        return False
    budget.commit(play, mover, turn)
    return True


def walk_of(profile: Profile, cells: tuple[Cell, ...], gait: Gait = "walk") -> sequence.Walk:
    me = profile.fighter
    return sequence.Walk(actor=me.id, start=me.cell, cells=cells, gait=gait, crawling=profile.has("prone"))


def _gait_name(gait: Gait, paid: Turn, before: Turn) -> Value:
    if paid.moves == 3 and before.moves < 3:
        return say("farlands-gait-run")
    return "" if gait == "walk" else say(f"farlands-gait-{gait}")


def _hint(me: Fighter, stride: Stride) -> Value:
    threats = joined(*(foe.name for foe in stride.threats))
    return dotted(
        say("farlands-metres", metres=stride.cost),
        _gait_name(stride.gait, stride.paid, me.turn) or budget.spent_between(me.turn, stride.paid) or "",
        say("farlands-threatened-by", who=threats) if stride.threats else "",
    )


def _approaches(ways: Paths, strides: Strides) -> Iterator[Option]:
    """A short cut to the best cell beside each enemy in reach."""
    for foe in ways.profile.foes:
        if foe.health <= 0 or ground.adjacent(ways.profile.sight, ways.profile.fighter, foe):
            continue
        near = [cell for cell in foe.cell.around() if cell in strides]
        near.sort(key=lambda cell: (strides[cell].rank[:2], cell in ways.room, strides[cell].rank))
        if best := next((c for c in near if ground.cover(ways.map, c, foe.cell) != "full"), None):
            yield Option(
                best.label,
                say("farlands-towards", who=foe.name),
                _hint(ways.profile.fighter, strides[best]),
                names=(foe.name,),
                via=strides.via(best),
                featured=True,
                risky=bool(strides[best].threats),
                warning=struck_by(strides[best].threats),
            )


def _reach(ways: Paths, strides: Strides) -> Reached:
    profile, me = ways.profile, ways.profile.fighter
    bands = [Band(_hint(me, stride), struck_by(stride.threats), cells) for stride, cells in strides.alike()]
    return list(_approaches(ways, strides)), bands + leaps.bands(profile.sight, me, strides)


def _why_unreachable(ways: Paths, cell: Cell) -> Refusal:
    profile, me = ways.profile, ways.profile.fighter
    if cell == me.cell:
        cause = say("cell-own", who=me.name, cell=cell.label).waivable("ground")
        return Refusal("cell-taken", cell=cell.label).waivable("ground").because(cause)
    if not (ways.can_stand(cell) and profile.sight.map.is_open(cell)):
        return causes.no_footing(profile.sight, cell)
    profile.forbid("flees")
    if profile.waives("budget"):
        return Refusal("beyond-any-move").waivable("ground")
    code = "farlands-movement-over" if me.turn.stopped else "farlands-too-far"
    return Refusal(code, cell=cell.label).waivable("budget")


def _walk(ways: Paths, path: tuple[Cell, ...], gait: Gait, play: GamePlay) -> None:
    me, cells = ways.profile.fighter, path
    if not ways.map.fog.isdisjoint(path):
        # A move into the unknown goes as far as the real ground allows, and is paid for by that.
        ways = Paths(ways.profile, play.map)
        while cells and ways.cost(cells, gait) is None:
            cells = cells[:-1]
    cells = unobstructed(play, me, ways, cells)
    if cells:
        turn = ways.turn_after(gait, cells)
        if not set_out(play, me, turn):
            return
        metres = say("farlands-metres", metres=ways.cost(cells, gait) or 0)
        how: Value = joined(metres, _gait_name(gait, turn, me.turn))
        end: Value = cells[-1].label
        if fog.covers(play, me, cells[-1]):
            end, how = Secret.of(end, UNTOLD), Secret.of(how, say("farlands-out-of-sight"))
        play.tell("farlands-moved", who=me, start=me.cell.label, end=end, how=how)
    if cells != path:
        play.tell("farlands-way-barred", who=me)
    sequence.run(play, walk_of(ways.profile, cells, gait))


class _Move(PaidAction):
    cell: str

    gaits: ClassVar[tuple[Gait, ...]]
    actor_conditions: ClassVar[tuple[ActorCondition, ...]] = (can_move,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        ways = Paths(Profile(sight, actor), fog.ventured(sight))
        # The offer, the tap, the check of its terms and the move itself all walk these steps.
        key = (actor.id, self.gaits)
        search = partial(sight.once, ("strides", key), lambda: ways.strides(*self.gaits))
        reach = Reach(lambda: sight.once(("reach", key), lambda: _reach(ways, search())))
        if not (self.is_request or any(map(ways.can_step, self.gaits)) or reach):
            if ways.profile.waives("budget"):
                raise Refusal("beyond-any-move").waivable("ground")
            raise Refusal("farlands-movement-over").waivable("budget")
        options = () if self.is_request else reach
        cell = sight.map.cell((yield Step("cell", say("farlands-ask-cell"), options, "cell")))
        if cell in (strides := search()):
            return partial(_walk, ways, strides.path(cell), strides[cell].gait)
        if cell != actor.cell and ways.profile.waives("ground"):
            return lambda play: leaps.leap(play, actor, cell)
        raise _why_unreachable(ways, cell)


class Move(standard.Move, _Move):
    """Go to a cell by shifting, walking, withdrawing or running, whichever leaves the most.

    With no other way there, the move goes through an enemy's cell, and the enemy may strike.
    """

    gaits = ("shift", "walk", "withdraw", "through")


def _in_a_control_zone(sight: GameSight, actor: Fighter) -> None:
    if all(foe.id in actor.turn.slipped for foe in Profile(sight, actor).engaged_by):
        raise Irrelevant("farlands-not-engaged")


class Withdraw(_Move, type="withdraw"):
    """Leave melee without provoking, for half of one's speed and more for each further enemy."""

    icon = "undo-2"
    commands = ("withdraw",)
    gaits = ("withdraw",)
    actor_conditions = (_in_a_control_zone, can_move)


class BackAway(_Move, type="back_away"):
    """Walk backwards at double cost, keeping one's facing and showing nobody one's back."""

    label = "farlands-action-back"
    icon = "move-left"
    gaits = ("back",)


class Face(PaidAction, type="face"):
    """Turn on the spot, at no cost."""

    facing: Facing

    icon = "compass"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        facing = yield Step("facing", say("farlands-ask-facing"), keyed_options("facing", DIRECTIONS))
        way = say(f"facing-{facing}")
        return lambda play: play.tell("farlands-faced", who=play.change(actor, facing=facing), way=way)


class StandUp(PaidAction, type="stand"):
    """Get up, for half of one's speed."""

    icon = "person-standing"
    commands = ("stand",)
    actor_conditions = (having("prone", "farlands-not-prone"),)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        profile = Profile(sight, actor)
        turn = budget.after_moving(profile, profile.speed.total // 2)

        def change(play: GamePlay) -> None:
            budget.commit(play, actor, turn)
            statuses.lift(play, actor, "prone", "lying_flat", quietly=True)
            play.tell("farlands-stood-up", who=actor)

        return change
