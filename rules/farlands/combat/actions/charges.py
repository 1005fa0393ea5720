"""The charge and the ram."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal, get_args

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import UNTOLD, Refusal, Value, dotted, joined, say
from rules.engine.referee import leaps
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Irrelevant, Step, creature_option
from rules.engine.steps.prompts import Prospect, keyed_options, need_a_choice, tried
from rules.farlands.character import harm
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import ask_foe
from rules.farlands.combat import assault, budget, ground, sequence
from rules.farlands.combat.actions.attacks import odds_hint, prospect
from rules.farlands.combat.actions.moves import set_out, unobstructed, walk_of
from rules.farlands.combat.blows import Blow, Exchange
from rules.farlands.combat.paid_action import Hostile
from rules.farlands.combat.paths import Gait, Paths, can_move
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GamePlay, GameSight, Turn

Onslaught = Literal["strike", "pair", "throw"]

_CHARGE_RUN, _RAM_RUN = 10, 4
_ONSLAUGHTS = keyed_options("farlands-onslaught", get_args(Onslaught))
_ANY_ONSLAUGHT = Step("onslaught", say("farlands-ask-how"), _ONSLAUGHTS, default="strike", obvious=True)


def run_up(
    ways: Paths, foe: Fighter, least: int, gait: Gait, all_the_way: bool = True
) -> tuple[tuple[Cell, ...], int]:
    """A straight run at an enemy, and the metres that it takes. No metres mean a leap that the GM allows."""
    profile, start = ways.profile, ways.profile.fighter.cell
    if profile.waives("ground") or (
        profile.waives("range") and ground.adjacent(profile.sight, profile.fighter, foe)
    ):
        is_there = ground.adjacent(profile.sight, profile.fighter, foe)
        return (start if is_there else leaps.landing(profile.sight, profile.fighter, foe.cell),), 0
    cells = ground.straight_line(start, foe.cell)[:-1]
    far_enough = next((n for n, cell in enumerate(cells, 1) if ground.metres(start, cell) >= least), 0)
    if not far_enough and not profile.waives("range"):
        raise Refusal("farlands-run-too-short", who=foe.name, least=least).waivable("range")
    cells = cells if all_the_way or not far_enough else cells[:far_enough]
    cost = ways.cost(cells, gait)
    if cost is None or not ways.can_stand(cells[-1]) or ground.cover(ways.map, cells[-1], foe.cell) == "full":
        raise Refusal("farlands-no-straight-run", who=foe.name).waivable("ground")
    return cells, cost


def _run_hint(ways: Paths, cells: tuple[Cell, ...], cost: int) -> Value:
    threats = joined(*(foe.name for foe in ways.threats(cells, "walk")))
    warning = say("farlands-threatened-by", who=threats) if threats.parts else ""
    return dotted(say("farlands-metres", metres=cost), warning)


def _dash(
    play: GamePlay, ways: Paths, cells: tuple[Cell, ...], cost: int, gait: Gait, *then: sequence.Task
) -> None:
    me = play.fresh(ways.profile.fighter)
    if not cost:
        if cells[-1] != me.cell:
            leaps.leap(play, me, cells[-1])
        sequence.run(play, *then)
        return
    clear = unobstructed(play, me, ways, cells)
    if clear:
        how = say("farlands-edge-charge")
        play.tell("farlands-moved", who=me, start=me.cell.label, end=clear[-1].label, how=how)
    if clear != cells:
        play.tell("farlands-way-barred", who=me)
    sequence.run(play, walk_of(ways.profile, clear, gait), *(then if clear == cells else ()))


def _can_charge(sight: GameSight, actor: Fighter) -> None:
    profile = Profile(sight, actor)
    if hands.melee_arm(profile) is None and not profile.waives("supply"):
        raise Irrelevant("farlands-no-melee-weapon").waivable("supply")
    can_move(sight, actor)
    profile.forbid("no_run", "no_attack")
    if actor.turn.stopped:
        raise Refusal("farlands-movement-over").waivable("budget")


def _charge(ways: Paths, foe: Fighter, onslaught: Onslaught) -> tuple[tuple[Cell, ...], int, list[Blow]]:
    """The cells and the metres of the run, and the blows at its end."""
    profile, me = ways.profile, ways.profile.fighter
    cells, cost = run_up(ways, foe, _CHARGE_RUN, "walk", all_the_way=onslaught != "throw")
    if cost > (left := 2 * profile.speed.total - me.turn.metres):
        shown = me.guard(max(0, left), UNTOLD)
        raise Refusal("farlands-too-few-metres", needed=cost, left=shown).waivable("budget", "ground")
    arm = hands.melee_arm(profile) or hands.BARE
    blow = Blow(attacker=me.id, target=foe.id, weapon=arm.id, edges=("charge",))
    if onslaught == "strike":
        return cells, cost, [blow]
    if onslaught == "throw":
        if arm.item is None or arm.item.natural:
            raise Irrelevant("farlands-cannot-throw").waivable("skill")
        blow = blow.but(manner="throw")
        Exchange(profile.sight, blow, Profile(profile.sight, me.but(cell=cells[-1]))).check()
        return cells, cost, [blow]
    other = hands.second_arm(profile) if me.held else hands.BARE
    if other is None:
        raise Irrelevant("farlands-no-pair")
    pair = ((arm, other), (other, arm))
    blows = [blow.but(weapon=a.id, edges=("charge", *assault.pair_edges(a, b))) for a, b in pair]
    return cells, cost, blows


def _onslaughts(ways: Paths, foe: Fighter) -> Step:
    sight, me = ways.profile.sight, ways.profile.fighter

    def hint(onslaught: Any) -> Prospect:
        cells, cost, blows = _charge(ways, foe, onslaught)
        exchange = Exchange(sight, blows[0], Profile(sight, me.but(cell=cells[-1])))
        found = prospect(exchange, dotted(_run_hint(ways, cells, cost), odds_hint(exchange)))
        return found._replace(path=tuple(cell.label for cell in (me.cell, *cells)))

    return replace(_ANY_ONSLAUGHT, options=[tried(o, partial(hint, o.value)) for o in _ONSLAUGHTS])


class Charge(Hostile, type="charge"):
    """Run at least 10 m in a line and attack at +4: once, once with each hand, or by a throw."""

    target: str
    onslaught: Onslaught = "strike"
    second: str | None = Field(None, description="Whom the off hand strikes; by default the same target.")

    icon = "chevrons-right"
    commands = ("charge",)
    cost = "full"
    actor_conditions = (_can_charge,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        ways = Paths(profile)

        def hint(foe: Fighter) -> Prospect:
            need_a_choice(step := _onslaughts(ways, foe))
            return Prospect(step.open_options[0].hint, step.open_options[0].odds)

        foe = yield from ask_foe(self, profile, profile.foes, hint)
        onslaught = yield _ANY_ONSLAUGHT if self.is_request else _onslaughts(ways, foe)
        cells, cost, blows = _charge(ways, foe, onslaught)
        if onslaught == "pair":
            near = [c for c in profile.opponents if sight.map.is_beside(cells[-1], c.cell) or c.id == foe.id]
            options = [creature_option(other) for other in near]
            second = yield Step("second", say("farlands-ask-second"), options, default=foe.id, obvious=True)
            blows[1] = blows[1].but(target=second)

        def change(play: GamePlay) -> None:
            turn = play.fresh(actor).turn.but(moves=2, metres=actor.turn.metres + cost, stopped=True)
            if harm.bears(play, actor, "broken_arm") and set_out(play, actor, turn):
                _dash(play, ways, cells, cost, "walk", *blows)

        return change


def _can_ram(sight: GameSight, actor: Fighter) -> None:
    profile = Profile(sight, actor)
    can_move(sight, actor)
    profile.forbid("no_ram", "no_attack")
    budget.after(profile, "main")


class Ram(Hostile, type="ram"):
    """Run at least 4 m in a line and knock an enemy down with Athletics, and any in the way."""

    target: str

    icon = "arrow-right-to-line"
    commands = ("ram",)
    actor_conditions = (_can_ram,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        ways = Paths(profile)

        def run_at(foe: Fighter) -> tuple[tuple[Cell, ...], int, Turn]:
            cells, cost = run_up(ways, foe, _RAM_RUN, "rush")
            return cells, cost, budget.after_moving(profile, cost, budget.after(profile, "main"))

        foe = yield from ask_foe(self, profile, profile.foes, lambda foe: _run_hint(ways, *run_at(foe)[:2]))
        cells, cost, turn = run_at(foe)

        def change(play: GamePlay) -> None:
            through = tuple(c.id for c in profile.foes if c.cell in cells and c.cell in ways.barred)
            if set_out(play, actor, turn):
                ram = sequence.Ram(actor=actor.id, target=foe.id, through=through)
                _dash(play, ways, cells, cost, "rush", ram)

        return change
