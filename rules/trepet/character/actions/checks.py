"""Rolling a check, and the GM's call for one."""

from typing import Literal

from pydantic import Field

from rules.engine import standard
from rules.engine.action import Steps
from rules.engine.language.phrases import say
from rules.engine.steps.choices import Option, Step, insist
from rules.trepet.book import GameSight
from rules.trepet.character import calls, checks, wounds
from rules.trepet.character.conditions import need_control
from rules.trepet.character.heroes import ask_creature
from rules.trepet.state import Fighter

#: The best Качество that an item has when used that way.
_USES = {"proper": 6, "makeshift": 3, "unfit": 1}


class Check(standard.Check):
    """Roll the named personal or item dice. The check succeeds if all of them are lucky."""

    die_names: str = Field(description="The dice's names or ids, joined by `+`, such as `physical+mental`.")
    use: Literal["proper", "makeshift", "unfit"] = Field(
        "proper", description="How well the items suit the job."
    )

    icon = "target"
    actor_conditions = (need_control,)

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        """Any dice may be typed, so the first step is never closed."""
        wounds.need_awake(actor)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        wounds.need_awake(actor)
        known = checks.dice_of(sight, actor)
        typed = yield Step("die_names", say("trepet-ask-check"), checks.options(sight, actor, known), "text")
        dice = checks.read(typed, known)
        for die in dice:
            insist(checks.hindrance(sight, actor, die))
        if any(die.item for die in dice):
            uses = []
            for use, most in _USES.items():
                hint = say("trepet-use-quality", most=most) if most < 6 else ""
                uses.append(Option(use, say(f"trepet-use-{use}"), hint, (use,)))
            use = yield Step("use", say("trepet-ask-use"), uses, default="proper")
            dice = checks.with_quality(dice, _USES[use])
        return lambda play: checks.roll(play, actor, dice, called=sight.viewer.gm)


class Call(standard.Call):
    """Offer a creature one check or a choice of actions. Its player picks and rolls by button."""

    actions: str = Field(
        description="Dice, or lines such as `Look: mental / lens`, `Climb: P+M!` and `Leave`."
    )

    def steps(self, sight: GameSight) -> Steps:
        fighter = yield from ask_creature(sight, say("ask-at-whom"), (c for c in sight.creatures if c.awake))
        personal = [die for die in checks.dice_of(sight, fighter) if not die.item]
        options = checks.options(sight, fighter, personal)
        typed = yield Step("actions", say("trepet-ask-actions"), options, "text", long=True)
        call = calls.read(sight, fighter, typed)
        return lambda play: calls.ask(play, fighter, call)
