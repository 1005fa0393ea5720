"""The GM deals damage and heals."""

from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.referee.rolls import begin
from rules.engine.steps.choices import Option, Step, Steps
from rules.farlands.character import checks, harm
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import living, which_living
from rules.farlands.combat import breakdowns
from rules.farlands.state import GamePlay, GameSight

_USUAL = ("1", "2", "3", "5", "10", "1d6", "2d6", "3d6")
_AMOUNT = Field(description='A number, or dice such as "2d6+1".')


def _how_much(prompt: Value) -> Step:
    return Step("amount", prompt, [Option(amount, amount) for amount in _USUAL], "text")


def _dice(amount: int | str) -> checks.Dice:
    dice = checks.read_dice(amount)
    if not dice.number and not dice.flat:
        raise Refusal("nothing-changes")
    return dice


class Hurt(GmAction):
    """Deal damage. Absorption takes dice, so it counts only against an amount in dice."""

    type: Literal["hurt"] = "hurt"
    creature: str
    amount: int | str = _AMOUNT
    armour: bool = Field(False, description="Whether Absorption counts, as against a Full hit.")

    label = "farlands-action-hurt"
    icon = "heart-crack"
    subject = "creature"
    commands = ("hurt",)

    def steps(self, sight: GameSight) -> Steps:
        yield which_living(sight)
        if _dice((yield _how_much(say("farlands-ask-damage")))).number:
            ways = [
                Option(False, say("farlands-armour-ignored")),
                Option(True, say("farlands-armour-counts")),
            ]
            yield Step("armour", say("farlands-ask-armour"), ways, default=False)

    def perform(self, play: GamePlay) -> None:
        fighter, dice = living(play, self.creature), _dice(self.amount)
        if not dice.number:
            harm.hurt(play, fighter, dice.flat)
            return
        casting = begin(play, fighter, "harm")
        faces = [casting.die(dice.faces) for _ in range(dice.number)]
        absorption = Profile(play, fighter).absorption.total if self.armour else 0
        damage, working = breakdowns.damage(
            fighter,
            f"{dice.shown}: {' '.join(map(str, faces))}",
            faces,
            "full",
            absorption=absorption,
            finish=lambda through: casting.added(through.plus(dice.flat)).at_least(0),
        )
        harm.hurt(play, fighter, damage, working)


class Heal(GmAction):
    """Restore health. Any healing stops bleeding, and magic mends wounds and fractures too."""

    type: Literal["heal"] = "heal"
    creature: str
    amount: int | str = _AMOUNT
    magic: bool = False

    label = "farlands-action-heal"
    icon = "heart-plus"
    subject = "creature"
    commands = ("heal",)

    def steps(self, sight: GameSight) -> Steps:
        yield which_living(sight)
        _dice((yield _how_much(say("farlands-ask-healing"))))
        ways = [Option(False, say("farlands-healing-plain")), Option(True, say("farlands-healing-magic"))]
        yield Step("magic", say("farlands-ask-how"), ways, default=False)

    def perform(self, play: GamePlay) -> None:
        fighter, dice = living(play, self.creature), _dice(self.amount)
        harm.heal(play, fighter, checks.throw(play, fighter, "healing", dice), self.magic)
