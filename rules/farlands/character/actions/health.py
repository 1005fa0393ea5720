"""The GM deals damage and heals."""

from pydantic import Field

from rules.engine import standard
from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.referee.rolls import begin
from rules.engine.steps.choices import Asking, Option, Step
from rules.farlands.character import checks, harm
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import which_living
from rules.farlands.combat import breakdowns
from rules.farlands.state import GamePlay, GameSight

_USUAL = ("1", "2", "3", "5", "10", "1d6", "2d6", "3d6")
_AMOUNT = Field(description='A number, or dice such as "2d6+1".')


def _ask_dice(prompt: Value) -> Asking[checks.Dice]:
    dice = checks.read_dice((yield Step("amount", prompt, [Option(n, n) for n in _USUAL], "text")))
    if not dice.number and not dice.flat:
        raise Refusal("nothing-changes")
    return dice


class Hurt(standard.Hurt):
    """Deal damage. Absorption takes dice, so it counts only against an amount in dice."""

    amount: int | str = _AMOUNT
    armour: bool = Field(False, description="Whether Absorption counts, as against a Full hit.")

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_living(sight, say("ask-to-whom"))))
        dice = yield from _ask_dice(say("farlands-ask-damage"))
        if not dice.number:
            return lambda play: harm.hurt(play, fighter, dice.flat)
        ways = [Option(False, say("farlands-armour-ignored")), Option(True, say("farlands-armour-counts"))]
        armour = yield Step("armour", say("farlands-ask-armour"), ways, default=False)

        def change(play: GamePlay) -> None:
            roll = begin(play, fighter, "harm")
            faces = [roll.die(dice.faces) for _ in range(dice.number)]
            damage, working = breakdowns.damage(
                fighter,
                f"{dice.shown}: {' '.join(map(str, faces))}",
                faces,
                "full",
                absorption=Profile(play, fighter).absorption.total if armour else 0,
                finish=lambda through: roll.added(through.plus(dice.flat)).at_least(0),
            )
            harm.hurt(play, fighter, damage, working)

        return change


class Heal(standard.Heal):
    """Restore health. Any healing stops bleeding, and magic mends wounds and fractures too."""

    amount: int | str = _AMOUNT
    magic: bool = False

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_living(sight, say("ask-whom"))))
        dice = yield from _ask_dice(say("farlands-ask-healing"))
        ways = [Option(False, say("farlands-healing-plain")), Option(True, say("farlands-healing-magic"))]
        magic = yield Step("magic", say("farlands-ask-how"), ways, default=False)
        return lambda play: harm.heal(play, fighter, checks.throw(play, fighter, "healing", dice), magic)
