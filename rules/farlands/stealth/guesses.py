"""An attack at a cell where an unseen enemy may be."""

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Option, Step
from rules.farlands.character import checks
from rules.farlands.character.profile import Profile
from rules.farlands.combat import assault, sequence, strikes
from rules.farlands.combat.actions.attacks import pay_for_swing
from rules.farlands.combat.assault import Swing
from rules.farlands.combat.paid_action import Hostile
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GamePlay, GameSight

#: In cells.
_FARTHEST_GUESS = 8


def _cells(profile: Profile, swing: Swing) -> list[Cell]:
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
    # With sight on, the dark is fog too, and anything may stand in it.
    unknown = sight.map.fog if sight.world.settings.sight else ()
    free = (cell for cell in near if (sight.map.is_open(cell) or cell in unknown) and cell not in taken)
    return [cell for cell in free if profile.waives("range") or not sight.map.is_walled_off(me.cell, cell)]


class Guess(Hostile, type="guess"):
    """Attack a cell where an unseen enemy may be. Even if one is there, half of such attacks miss."""

    cell: str

    icon = "circle-question-mark"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        swing = assault.next_swing(profile, *assault.usual_arm(profile, None))
        cells = _cells(profile, swing)
        options = [Option(cell.label, cell.label) for cell in cells]
        cell = sight.map.cell((yield Step("cell", say("farlands-ask-guess"), options, "cell")))
        if cell not in cells:
            raise Refusal("farlands-cannot-guess", cell=cell.label).waivable("range")

        def change(play: GamePlay) -> None:
            me = play.fresh(actor)
            if not pay_for_swing(play, me, swing):
                return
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

        return change
