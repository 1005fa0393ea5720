"""Free rolls, and dice thrown on a real table."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from rules.core import dice
from rules.core.action import Action, GmAction, Menu
from rules.core.choices import Forbidden, Option, Step, Steps
from rules.core.names import fold
from rules.core.phrases import Phrase, Refusal, say
from rules.core.play import AnyPlay
from rules.core.sight import AnySight
from rules.core.world import EnteredDice

USUAL_ROLLS = ("d4", "d6", "d8", "d10", "d12", "d20", "2d6", "d100")
MOST_ENTERED = 100
_CLEAR = "off"


def roll_freely(
    expression: str, die: Callable[[int], int], values: Mapping[str, int] | None = None
) -> Phrase:
    rolled = dice.roll(expression, die, values)
    if rolled.label:
        return say("roll-labelled", label=rolled.label, result=rolled.result)
    return say("roll-plain", result=rolled.result)


class Roll(Action):
    """Roll a dice formula, which may end in a label and name values from a sheet."""

    type: Literal["roll"] = "roll"
    expression: str
    actor: str | None = Field(None, description="Whose sheet to read; by default the caller's character.")

    label = "action-roll"
    icon = "dices"
    menu: ClassVar[Menu] = "sheet"
    commands = ("roll", "r")

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        yield Step("expression", say("ask-expression"), [Option(e, e) for e in USUAL_ROLLS], "text")

    def perform(self, play: AnyPlay) -> None:
        known = play.known()
        own = [creature for creature in known.creatures if creature.id in play.viewer.creatures]
        actor = known.creature(self.actor) if self.actor else next(iter(own), None)
        if actor is None:
            play.tell("rolled", roll=roll_freely(self.expression, play.roll))
            return
        if not play.viewer.controls(actor.id):
            raise Forbidden("not-your-creature", who=actor.name)
        values = play.ruleset.roll_values(known, actor)
        play.tell("creature-rolled", who=actor, roll=roll_freely(self.expression, play.roll, values))


class EnterDice(GmAction):
    """Make the next dice show these faces. An empty list goes back to rolling."""

    type: Literal["dice"] = "dice"
    faces: tuple[int, ...] | str = Field(description='A list, or text such as "14 3 6" or "off".')

    label = "action-dice"
    icon = "dice-5"
    shelf = "table"
    commands = ("dice",)

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        clear = [Option(_CLEAR, say("entered-dice-clear"))] if sight.world.entered.faces else []
        yield Step("faces", say("ask-faces"), clear, "text")

    def perform(self, play: AnyPlay) -> None:
        faces = self._read()
        play.world = replace(play.world, entered=EnteredDice(faces=faces))
        if faces:
            play.tell("entered-dice-set", faces=" ".join(map(str, faces)))
        else:
            play.tell("entered-dice-cleared")

    def _read(self) -> tuple[int, ...]:
        text = self.faces if isinstance(self.faces, str) else " ".join(map(str, self.faces))
        words = [] if fold(text) in (_CLEAR, "сброс", "нет") else re.findall(r"[^\s,;]+", text)
        if len(words) > MOST_ENTERED:
            raise Refusal("too-many-entered", limit=MOST_ENTERED)
        for word in words:
            if not re.fullmatch(r"[1-9][0-9]{0,2}|1000", word):
                raise Refusal("entered-face-unreadable", text=word[:20])
        return tuple(map(int, words))
