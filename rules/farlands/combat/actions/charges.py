"""Charging and ramming."""

from functools import partial
from typing import Literal, get_args

from pydantic import Field

from rules.engine.language.phrases import UNTOLD, Refusal, Value, joined, say
from rules.engine.referee import leaps
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.engine.steps.prompts import Prospect, need_a_choice, tried
from rules.farlands.character import harm
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import foe_of, which_target
from rules.farlands.combat import assault, budget, ground, paths, sequence
from rules.farlands.combat.actions.attacks import odds_hint, prospect
from rules.farlands.combat.actions.moves import set_out, unobstructed, walk_of
from rules.farlands.combat.blows import Blow, Exchange
from rules.farlands.combat.paid_action import Hostile
from rules.farlands.combat.paths import Gait, Paths
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GamePlay, Turn

Onslaught = Literal["strike", "pair", "throw"]

_CHARGE_RUN, _RAM_RUN = 10, 4


def run_up(
    ways: Paths, foe: Fighter, least: int, gait: Gait, all_the_way: bool = True
) -> tuple[tuple[Cell, ...], int]:
    """A straight run at an enemy, and the metres that it takes. One of no metres is a leap."""
    profile, start = ways.profile, ways.profile.fighter.cell
    if profile.waives("ground") or (profile.waives("range") and ground.adjacent(profile.fighter, foe)):
        is_there = ground.adjacent(profile.fighter, foe)
        return (start if is_there else leaps.landing(profile.sight, profile.fighter, foe.cell),), 0
    cells = ground.straight_line(start, foe.cell)[:-1]
    far_enough = [number for number, cell in enumerate(cells, 1) if ground.metres(start, cell) >= least]
    if not far_enough and not profile.waives("range"):
        raise Refusal("farlands-run-too-short", who=foe.name, least=least).waivable("range")
    cells = cells if all_the_way or not far_enough else cells[: far_enough[0]]
    cost = ways.cost(cells, gait)
    if cost is None or not ways.can_stand(cells[-1]) or ground.cover(ways.map, cells[-1], foe.cell) == "full":
        raise Refusal("farlands-no-straight-run", who=foe.name).waivable("ground")
    return cells, cost


def _run_hint(ways: Paths, cells: tuple[Cell, ...], cost: int) -> Value:
    threats = joined(*(foe.name for foe in ways.threats(cells, "walk")))
    warning = say("farlands-threatened-by", who=threats) if threats.parts else ""
    return joined(say("farlands-metres", metres=cost), warning, separator=" · ")


def _dash(
    play: GamePlay, ways: Paths, cells: tuple[Cell, ...], cost: int, gait: Gait, *then: sequence.Task
) -> None:
    me = ways.profile.fighter
    if not cost:
        if cells[-1] != me.cell:
            leaps.leap(play, me, cells[-1])
        sequence.run(play, *then)
        return
    clear = unobstructed(play, me, ways, cells)
    if clear:
        play.tell(
            "farlands-moved",
            who=me,
            start=me.cell.label,
            end=clear[-1].label,
            how=say("farlands-edge-charge"),
        )
    if clear != cells:
        play.tell("farlands-way-barred", who=me)
    sequence.run(play, walk_of(ways.profile, clear, gait), *(then if clear == cells else ()))


class Charge(Hostile):
    """Run at least 10 m in a line and attack at +4: once, once with each hand, or by a throw."""

    type: Literal["charge"] = "charge"
    target: str
    onslaught: Onslaught = "strike"
    second: str | None = Field(None, description="Whom the off hand strikes; by default the same target.")

    label = "farlands-action-charge"
    icon = "chevrons-right"
    commands = ("charge",)
    cost = "full"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if hands.melee_arm(profile) is None and not profile.waives("supply"):
            raise Irrelevant("farlands-no-melee-weapon").waivable("supply")
        paths.check_can_move(profile)
        profile.forbid("no_run", "no_attack")
        if profile.fighter.turn.stopped:
            raise Refusal("farlands-movement-over").waivable("budget")

    @classmethod
    def plan(
        cls, ways: Paths, foe: Fighter, onslaught: Onslaught
    ) -> tuple[tuple[Cell, ...], int, list[Blow]]:
        profile, me = ways.profile, ways.profile.fighter
        cells, cost = run_up(ways, foe, _CHARGE_RUN, "walk", all_the_way=onslaught != "throw")
        if cost > (left := 2 * profile.speed.total - me.turn.metres):
            raise Refusal(
                "farlands-too-few-metres", needed=cost, left=me.guard(max(0, left), UNTOLD)
            ).waivable("budget", "ground")
        arm = hands.melee_arm(profile) or hands.BARE
        blow = Blow(attacker=me.id, target=foe.id, weapon=arm.id, edges=("charge",))
        if onslaught == "strike":
            return cells, cost, [blow]
        if onslaught == "throw":
            if not arm.weapon.throwable and not (arm.item and profile.waives("skill")):
                raise Irrelevant("farlands-cannot-throw").waivable("skill")
            Exchange(
                profile.sight, blow.but(manner="throw"), Profile(profile.sight, me.but(cell=cells[-1]))
            ).check()
            return cells, cost, [blow.but(manner="throw")]
        other = hands.second_arm(profile) if me.held else hands.BARE
        if other is None:
            raise Irrelevant("farlands-no-pair")
        pair = ((arm, other), (other, arm))
        return (
            cells,
            cost,
            [blow.but(weapon=a.id, edges=("charge", *assault.pair_edges(a, b))) for a, b in pair],
        )

    @classmethod
    def _onslaughts(cls, ways: Paths, foe: Fighter) -> Step:
        sight, me = ways.profile.sight, ways.profile.fighter

        def hint(onslaught: Onslaught) -> Prospect:
            cells, cost, blows = cls.plan(ways, foe, onslaught)
            exchange = Exchange(sight, blows[0], Profile(sight, me.but(cell=cells[-1])))
            return prospect(
                exchange, joined(_run_hint(ways, cells, cost), odds_hint(exchange), separator=" · ")
            )

        options = [
            tried(Option(how, say(f"farlands-onslaught-{how}"), names=(how,)), partial(hint, how))
            for how in get_args(Onslaught)
        ]
        return Step("onslaught", say("farlands-ask-how"), options, default="strike", obvious=True)

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        ways = Paths(profile)

        def hint(foe: Fighter) -> Prospect:
            need_a_choice(step := cls._onslaughts(ways, foe))
            return Prospect(step.open_options[0].hint, step.open_options[0].odds)

        foe = profile.sight.creature((yield which_target(profile.foes, hint)))
        if (yield cls._onslaughts(ways, foe)) == "pair":
            end = cls.plan(ways, foe, "pair")[0][-1]
            near = which_target(
                (other for other in profile.foes if other.cell.distance(end) <= 1), lambda _: None
            )
            yield Step("second", say("farlands-ask-second"), near.options, default=foe.id, obvious=True)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, ways = profile.fighter, Paths(profile)
        cells, cost, blows = self.plan(ways, foe_of(profile, self.target), self.onslaught)
        if self.second and self.onslaught == "pair":
            second = foe_of(profile, self.second)
            if second.cell.distance(cells[-1]) > 1:
                raise Refusal("farlands-wrong-target", who=second.name).waivable("target")
            blows[1] = blows[1].but(target=second.id)
        turn = play.fresh(me).turn.but(moves=2, metres=me.turn.metres + cost, stopped=True)
        if harm.bears(play, me, "broken_arm") and set_out(play, profile, turn):
            _dash(play, ways, cells, cost, "walk", *blows)


class Ram(Hostile):
    """Run at least 4 m in a line and knock an enemy down with Athletics, and any in the way."""

    type: Literal["ram"] = "ram"
    target: str

    label = "farlands-action-ram"
    icon = "arrow-right-to-line"
    commands = ("ram",)

    @classmethod
    def check(cls, profile: Profile) -> None:
        paths.check_can_move(profile)
        profile.forbid("no_ram", "no_attack")
        budget.after(profile, "main")

    @classmethod
    def plan(cls, ways: Paths, foe: Fighter) -> tuple[tuple[Cell, ...], int, Turn]:
        cells, cost = run_up(ways, foe, _RAM_RUN, "rush")
        return cells, cost, budget.after_moving(ways.profile, cost, budget.after(ways.profile, "main"))

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        ways = Paths(profile)
        yield which_target(profile.foes, lambda foe: _run_hint(ways, *cls.plan(ways, foe)[:2]))

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, foe, ways = profile.fighter, foe_of(profile, self.target), Paths(profile)
        cells, cost, turn = self.plan(ways, foe)
        through = tuple(
            other.id for other in profile.foes if other.cell in cells and other.cell in ways.barred
        )
        if set_out(play, profile, turn):
            _dash(play, ways, cells, cost, "rush", sequence.Ram(actor=me.id, target=foe.id, through=through))
