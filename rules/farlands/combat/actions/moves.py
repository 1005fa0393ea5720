"""Crossing the map."""

from collections.abc import Iterator
from itertools import takewhile
from typing import ClassVar, Literal

from rules.engine.action import Menu
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee import leaps as leaping
from rules.engine.state.grid import DIRECTIONS, Cell, Facing
from rules.engine.steps import causes
from rules.engine.steps.choices import Band, Irrelevant, Option, Reach, Step, Steps
from rules.farlands.character import harm, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget, ground, paths, sequence
from rules.farlands.combat.paid_action import PaidAction, struck_by
from rules.farlands.combat.paths import Gait, Paths, Stride, Strides
from rules.farlands.state import Fighter, GamePlay, Turn


def unobstructed(play: GamePlay, mover: Fighter, ways: Paths, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """A path as far as the first hidden creature on it."""
    hidden = {c.cell for c in play.creatures if c.hidden and not c.dead and c.id != mover.id}
    clear = tuple(takewhile(lambda cell: cell not in hidden, cells))
    while clear and not ways.can_stand(clear[-1]):
        clear = clear[:-1]
    return clear


def set_out(play: GamePlay, profile: Profile, turn: Turn) -> bool:
    """Pay for a movement, unless a broken leg gives way first."""
    me = profile.fighter
    if not harm.bears(play, me, "broken_leg"):
        return False
    budget.commit(play, me, turn.but(braced=play.fresh(me).turn.braced))
    return True


def walk_of(profile: Profile, cells: tuple[Cell, ...], gait: Gait = "walk") -> sequence.Walk:
    me = profile.fighter
    return sequence.Walk(actor=me.id, start=me.cell, cells=cells, gait=gait, crawling=profile.has("prone"))


def _gait_name(gait: Gait, paid: Turn, before: Turn) -> Value:
    running = paid.moves == 3 and before.moves < 3
    return say("farlands-gait-run") if running else "" if gait == "walk" else say(f"farlands-gait-{gait}")


class _Move(PaidAction):
    cell: str

    gaits: ClassVar[tuple[Gait, ...]]

    @classmethod
    def check(cls, profile: Profile) -> None:
        paths.check_can_move(profile)

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        ways = Paths(profile)
        strides = ways.strides(*cls.gaits)
        leaps = leaping.bands(profile.sight, profile.fighter, strides)
        if not (strides or leaps):
            if profile.waives("budget"):
                raise Refusal("beyond-any-move").waivable("ground")
            raise Refusal("farlands-movement-over").waivable("budget")
        bands = [
            Band(cls._hint(profile.fighter, s), struck_by(s.threats), cells) for s, cells in strides.alike()
        ]
        yield Step(
            "cell",
            say("farlands-ask-cell"),
            Reach(list(cls._approaches(ways, strides)), bands + leaps),
            "cell",
        )

    @staticmethod
    def _hint(me: Fighter, stride: Stride) -> Value:
        threats = joined(*(foe.name for foe in stride.threats))
        return joined(
            say("farlands-metres", metres=stride.cost),
            _gait_name(stride.gait, stride.paid, me.turn) or budget.spent_between(me.turn, stride.paid) or "",
            say("farlands-threatened-by", who=threats) if stride.threats else "",
            separator=" · ",
        )

    @classmethod
    def _approaches(cls, ways: Paths, strides: Strides) -> Iterator[Option]:
        for foe in ways.profile.foes:
            if foe.health <= 0 or ground.adjacent(ways.profile.fighter, foe):
                continue
            near = [cell for cell in foe.cell.around() if cell in strides]
            near.sort(key=lambda cell: (strides[cell].rank[:2], cell in ways.room, strides[cell].rank))
            if best := next((c for c in near if ground.cover(ways.map, c, foe.cell) != "full"), None):
                yield Option(
                    best.label,
                    say("farlands-towards", who=foe.name),
                    cls._hint(ways.profile.fighter, strides[best]),
                    names=(foe.name,),
                    via=strides.via(best),
                    featured=True,
                    risky=bool(strides[best].threats),
                    warning=struck_by(strides[best].threats),
                )

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, cell, ways = profile.fighter, play.map.cell(self.cell), Paths(profile)
        strides = ways.strides(*self.gaits)
        stride = strides.get(cell)
        if stride is None and cell != me.cell and profile.waives("ground"):
            leaping.leap(play, me, cell)
            return
        if stride is None:
            if cell == me.cell:
                raise (
                    Refusal("cell-taken", cell=cell.label)
                    .waivable("ground")
                    .because(say("cell-own", who=me.name, cell=cell.label).waivable("ground"))
                )
            if not ways.can_stand(cell):
                raise causes.no_footing(profile.sight, cell)
            profile.forbid("flees")
            if profile.waives("budget"):
                raise Refusal("beyond-any-move").waivable("ground")
            raise Refusal(
                "farlands-movement-over" if me.turn.stopped else "farlands-too-far", cell=cell.label
            ).waivable("budget")
        cells = unobstructed(play, me, ways, strides.path(cell))
        if cells:
            turn = ways.turn_after(stride.gait, cells)
            if not set_out(play, profile, turn):
                return
            how = joined(
                say("farlands-metres", metres=ways.cost(cells, stride.gait) or 0),
                _gait_name(stride.gait, turn, me.turn),
            )
            play.tell("farlands-moved", who=me, start=me.cell.label, end=cells[-1].label, how=how)
        if cells != strides.path(cell):
            play.tell("farlands-way-barred", who=me)
        sequence.run(play, walk_of(profile, cells, stride.gait))


class Move(_Move):
    """Go to a cell by shifting, walking, withdrawing or running, whichever leaves the most."""

    type: Literal["move"] = "move"

    label = "farlands-action-move"
    icon = "footprints"
    menu: ClassVar[Menu] = "main"
    commands = ("move",)
    gaits = ("shift", "walk", "withdraw")


class Withdraw(_Move):
    """Leave melee without provoking, for half of one's speed and more for each further enemy."""

    type: Literal["withdraw"] = "withdraw"

    label = "farlands-action-withdraw"
    icon = "undo-2"
    commands = ("withdraw",)
    gaits = ("withdraw",)

    @classmethod
    def check(cls, profile: Profile) -> None:
        if all(foe.id in profile.fighter.turn.slipped for foe in profile.engaged_by):
            raise Irrelevant("farlands-not-engaged")
        super().check(profile)


class BackAway(_Move):
    """Walk backwards at double cost, keeping one's facing and showing nobody one's back."""

    type: Literal["back_away"] = "back_away"

    label = "farlands-action-back"
    icon = "move-left"
    gaits = ("back",)


class Face(PaidAction):
    """Turn on the spot, at no cost."""

    type: Literal["face"] = "face"
    facing: Facing

    label = "farlands-action-face"
    icon = "compass"

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        ways = [Option(way, say(f"facing-{way}"), names=(way,)) for way in DIRECTIONS]
        yield Step("facing", say("farlands-ask-facing"), ways)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me = play.change(profile.fighter, facing=self.facing)
        play.tell("farlands-faced", who=me, way=say(f"facing-{self.facing}"))


class StandUp(PaidAction):
    """Get up, for half of one's speed."""

    type: Literal["stand"] = "stand"

    label = "farlands-action-stand"
    icon = "person-standing"
    commands = ("stand",)

    @classmethod
    def _paid(cls, profile: Profile) -> Turn:
        if not profile.has("prone"):
            raise Irrelevant("farlands-not-prone")
        return budget.after_moving(profile, profile.speed.total // 2)

    @classmethod
    def check(cls, profile: Profile) -> None:
        cls._paid(profile)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me = budget.commit(play, profile.fighter, self._paid(profile))
        play.tell("farlands-stood-up", who=statuses.lift(play, me, "prone", "lying_flat", quietly=True))
