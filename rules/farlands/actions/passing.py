"""Getting past an enemy with Athletics."""

from typing import Literal

from rules.core.choices import Irrelevant, Steps
from rules.core.grid import Cell
from rules.core.phrases import Refusal
from rules.farlands import budget, ground, paths, rolls, sequence
from rules.farlands.actions.choosing import Deed, foe_of, whom
from rules.farlands.actions.moving import set_out, unobstructed
from rules.farlands.paths import Paths
from rules.farlands.profile import Profile
from rules.farlands.state import Fighter, Table, Turn


class SlipPast(Deed):
    """Get through an adjacent enemy's cell to the one beyond, by opposed Athletics."""

    type: Literal["slip_past"] = "slip_past"
    target: str

    label = "farlands-action-slip"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not profile.engaged_by:
            raise Irrelevant("farlands-not-engaged")
        paths.check_can_move(profile)

    @classmethod
    def plan(cls, profile: Profile, foe: Fighter) -> tuple[Cell, Turn]:
        me, ways = profile.fighter, Paths(profile)
        if foe not in profile.engaged_by:
            raise Refusal("farlands-not-engaged")
        beyond = foe.cell.step(ground.towards(me.cell, foe.cell, me.facing))
        cost = ways.cost_through((foe.cell, beyond))
        if cost is None or not ways.can_stand(beyond):
            raise Refusal("farlands-no-room-beyond", who=foe.name)
        return beyond, budget.after_moving(profile, cost)

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield whom(profile.engaged_by, lambda foe: cls.plan(profile, foe)[0].label)

    def do(self, play: Table, profile: Profile) -> None:
        me, foe = profile.fighter, foe_of(profile, self.target)
        beyond, turn = self.plan(profile, foe)
        if not set_out(play, profile, turn):
            return
        play.tell("farlands-tries-to-pass", who=me, target=foe)
        if not rolls.contest(play, me, "athletics", foe, "athletics"):
            sequence.run(play, sequence.React(actor=foe.id, reaction="fleeing", against=me.id))
        elif unobstructed(play, me, Paths(profile), (beyond,)):
            turn = play.fresh(me).turn
            play.change(me, cell=beyond, turn=turn.but(slipped=(*turn.slipped, foe.id)))
            play.tell("farlands-passed", who=me, cell=beyond.label)
        else:
            play.tell("farlands-way-barred", who=me)
