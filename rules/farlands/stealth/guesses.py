"""An attack at a cell where an unseen enemy may be."""

from typing import Literal

from rules.engine.language.phrases import Refusal, say
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Option, Step, Steps
from rules.farlands.character import checks, harm
from rules.farlands.character.profile import Profile
from rules.farlands.combat import assault, budget, sequence, strikes
from rules.farlands.combat.assault import Swing
from rules.farlands.gear import hands
from rules.farlands.prompts import Hostile
from rules.farlands.state import GamePlay

#: In cells.
_FARTHEST_GUESS = 8


class Guess(Hostile):
    """Attack a cell where an unseen enemy may be. Even if one is there, half of such attacks miss."""

    type: Literal["guess"] = "guess"
    cell: str

    label = "farlands-action-guess"
    icon = "circle-question-mark"

    @classmethod
    def _swing(cls, profile: Profile) -> Swing:
        return assault.next_swing(profile, *assault.usual_arm(profile, None))

    @classmethod
    def _cells(cls, profile: Profile, swing: Swing) -> list[Cell]:
        sight, me = profile.sight, profile.fighter
        reach = 1
        if swing.manner == "shot":
            hands.need_shot(me, swing.arm)
            reach = 1 if profile.engaged_by else _FARTHEST_GUESS
        if profile.waives("range"):
            reach = max(sight.map.width, sight.map.height)
        taken = {me.cell, *(creature.cell for creature in sight.creatures if not creature.hidden)}
        span = range(-reach, reach + 1)
        near = (Cell(me.cell.x + dx, me.cell.y + dy) for dy in span for dx in span)
        return [cell for cell in near if sight.map.is_open(cell) and cell not in taken]

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        cells = cls._cells(profile, cls._swing(profile))
        yield Step("cell", say("farlands-ask-guess"), [Option(c.label, c.label) for c in cells], "cell")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, cell, swing = profile.fighter, play.map.cell(self.cell), self._swing(profile)
        if cell not in self._cells(profile, swing):
            raise Refusal("farlands-cannot-guess", cell=cell.label).waivable("range")
        if swing.arm.in_main_hand and not harm.bears(play, me, "broken_arm"):
            return
        budget.commit(play, me, swing.turn.but(braced=play.fresh(me).turn.braced))
        # The die is rolled for an empty cell too, and a miss reads the same.
        lucky = checks.finds_blindly(play, me)
        foe = next((c for c in play.at(cell) if c.side != me.side and not c.dead), None)
        if lucky and foe and strikes.possible(play, blow := swing.at(me, foe).but(groped=True)):
            play.reveal(foe)
            sequence.run(play, blow)
            return
        if swing.manner == "shot":
            strikes.spend_shot(play, me, swing.arm)
        play.tell("farlands-guessed-wrong", who=me, cell=cell.label)
