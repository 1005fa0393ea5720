"""Getting past an enemy with Athletics."""

from typing import Literal

from pydantic import Field

from rules.engine.language.phrases import Refusal, say
from rules.engine.referee import leaps
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.farlands.character import checks
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import foe_of, which_target
from rules.farlands.combat import budget, ground, paths, sequence
from rules.farlands.combat.actions.moves import set_out, unobstructed
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.combat.paths import Paths
from rules.farlands.state import SIZES, Fighter, GamePlay, Turn


class _Pass(PaidAction):
    target: str

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not profile.engaged_by:
            raise Irrelevant("farlands-not-engaged")
        paths.check_can_move(profile)

    @staticmethod
    def paid(profile: Profile, foe: Fighter, cells: tuple[Cell, ...]) -> Turn:
        if foe not in profile.engaged_by:
            raise Refusal("farlands-not-engaged")
        cost = Paths(profile).cost_through(cells)
        if cost is None and profile.waives("ground"):
            cost = ground.CELL * len(cells)
        if cost is None:
            raise Refusal("farlands-no-room-beyond", who=foe.name).waivable("ground")
        return budget.after_moving(profile, cost)

    @staticmethod
    def wins(play: GamePlay, profile: Profile, foe: Fighter, turn: Turn) -> bool:
        """The metres are spent either way, and the loser shows the enemy its back."""
        me = profile.fighter
        if not set_out(play, profile, turn):
            return False
        play.tell("farlands-tries-to-pass", who=me, target=foe)
        won = checks.contest(play, me, "athletics", foe, "athletics")
        if not won:
            sequence.run(play, sequence.React(actor=foe.id, reaction="fleeing", against=me.id))
        return won

    @staticmethod
    def arrive(play: GamePlay, mover: Fighter, foe: Fighter, cell: Cell) -> None:
        turn = play.fresh(mover).turn
        play.change(mover, cell=cell, turn=turn.but(slipped=(*turn.slipped, foe.id)))
        play.tell("farlands-passed", who=mover, cell=cell.label)


class SlipPast(_Pass):
    """Get through an adjacent enemy's cell to the one beyond, by opposed Athletics."""

    type: Literal["slip_past"] = "slip_past"

    label = "farlands-action-slip"
    icon = "wind"

    @classmethod
    def plan(cls, profile: Profile, foe: Fighter) -> tuple[Cell, Turn]:
        me = profile.fighter
        beyond = foe.cell.step(ground.towards(me.cell, foe.cell, me.facing))
        turn = cls.paid(profile, foe, (foe.cell, beyond))
        if Paths(profile).can_stand(beyond):
            return beyond, turn
        if not profile.waives("ground"):
            raise Refusal("farlands-no-room-beyond", who=foe.name).waivable("ground")
        return leaps.landing(profile.sight, me, beyond), turn

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield which_target(profile.engaged_by, lambda foe: cls.plan(profile, foe)[0].label)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, foe = profile.fighter, foe_of(profile, self.target)
        beyond, turn = self.plan(profile, foe)
        if not self.wins(play, profile, foe, turn):
            return
        if unobstructed(play, me, Paths(profile), (beyond,)):
            self.arrive(play, me, foe, beyond)
        else:
            play.tell("farlands-way-barred", who=me)


class Shove(_Pass):
    """Push an adjacent enemy that is no larger one cell away and take its place, by opposed Athletics."""

    type: Literal["shove"] = "shove"
    cell: str = Field(description="Where the enemy is pushed to.")

    label = "farlands-action-shove"
    icon = "hand"
    commands = ("shove",)

    @classmethod
    def plan(cls, profile: Profile, foe: Fighter) -> tuple[list[Cell], Turn]:
        me, sight = profile.fighter, profile.sight
        turn = cls.paid(profile, foe, (foe.cell,))
        if SIZES.index(foe.size) > SIZES.index(me.size) and not profile.waives("skill"):
            raise Refusal("farlands-too-large", who=foe.name).waivable("skill")
        if foe.id in turn.slipped and not profile.waives("repeat"):
            raise Refusal("farlands-already-past", who=foe.name).waivable("repeat")
        taken = {other.cell for other in sight.creatures if other.id != foe.id and not other.dead}
        theirs = Paths(Profile(sight, foe))
        free = [c for c in foe.cell.around() if c not in taken and theirs.cost_through((c,)) is not None]
        if profile.waives("range") or (not free and profile.waives("ground")):
            free = [c for c in sight.map.cells() if c not in taken and c != foe.cell and sight.map.is_open(c)]
        if foe.cell in taken or not free:
            raise Refusal("farlands-no-room-beyond", who=foe.name).waivable("ground")
        return free, turn

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        def hint(foe: Fighter) -> None:
            cls.plan(profile, foe)

        target = yield which_target(profile.engaged_by, hint)
        cells, _ = cls.plan(profile, profile.sight.creature(target))
        yield Step("cell", say("farlands-ask-shove"), [Option(c.label, c.label) for c in cells], "cell")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, foe, cell = profile.fighter, foe_of(profile, self.target), play.map.cell(self.cell)
        cells, turn = self.plan(profile, foe)
        if cell not in cells:
            raise Refusal("farlands-shove-too-far", who=foe.name).waivable("range")
        if not self.wins(play, profile, foe, turn):
            return
        if any(not other.dead for other in play.at(cell)):
            play.tell("farlands-way-barred", who=me)
        else:
            play.tell("farlands-shoved", who=play.change(foe, cell=cell), cell=cell.label)
            self.arrive(play, me, foe, foe.cell)
