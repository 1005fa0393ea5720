"""Rolling a check, and the GM's call for one."""

from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.phrases import say
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, creature_option, insist
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import calls, checks, wounds
from rules.trepet.character.checks import Named
from rules.trepet.character.control import AbleAction
from rules.trepet.combat import plans, pool
from rules.trepet.combat.plans import Asking
from rules.trepet.state import Fighter

#: The best Качество that an item has when used that way.
_USES = {"proper": 6, "makeshift": 3, "unfit": 1}


class Check(AbleAction):
    """Roll the named personal or item dice. The check succeeds if all of them are lucky."""

    type: Literal["check"] = "check"
    die_names: str = Field(description="The dice's names or ids, joined by `+`, such as `physical+mental`.")
    use: Literal["proper", "makeshift", "unfit"] = Field(
        "proper", description="How well the items suit the job."
    )

    label = "trepet-action-check"
    icon = "target"
    commands = ("check",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield from _which_dice(sight, actor)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        dice = plans.follow(_which_dice(play.known(), actor), dict(self))
        checks.roll(play, actor, dice)


def _which_dice(sight: GameSight, actor: Fighter) -> Asking[list[Named]]:
    wounds.need_awake(actor)
    known = checks.dice_of(sight, actor)
    typed = yield Step("die_names", say("trepet-ask-check"), checks.options(sight, actor, known), "text")
    dice = checks.read(typed, known)
    for die in dice:
        insist(checks.hindrance(sight, actor, die))
    if not any(die.item for die in dice):
        return dice
    uses = [
        Option(
            use, say(f"trepet-use-{use}"), say("trepet-use-quality", most=most) if most < 6 else "", (use,)
        )
        for use, most in _USES.items()
    ]
    best = _USES[(yield Step("use", say("trepet-ask-use"), uses, default="proper"))]
    return [die._replace(faces=pool.item_faces(die.item, best)) if die.item else die for die in dice]


class Call(GmAction):
    """Offer a creature one check or a choice of actions. Its player picks and rolls by button."""

    type: Literal["call"] = "call"
    creature: str
    actions: str = Field(
        description="Dice, or lines such as `Look: mental / lens`, `Climb: P+M!` and `Leave`."
    )

    label = "trepet-action-call"
    icon = "dices"
    shelf = "party"
    subject = "creature"
    commands = ("call",)

    def steps(self, sight: GameSight) -> Steps:
        yield from _call(sight)

    def perform(self, play: GamePlay) -> None:
        calls.ask(play, *plans.follow(_call(play.known()), dict(self)))


def _call(sight: GameSight) -> Asking[tuple[Fighter, calls.Call]]:
    awake = [creature_option(creature) for creature in sight.creatures if creature.awake]
    if not awake:
        raise Irrelevant("no-creatures")
    fighter = sight.creature((yield Step("creature", say("ask-creature"), awake)))
    personal = [die for die in checks.dice_of(sight, fighter) if not die.item]
    typed = yield Step(
        "actions", say("trepet-ask-actions"), checks.options(sight, fighter, personal), "text", long=True
    )
    return fighter, calls.read(sight, fighter, typed)
