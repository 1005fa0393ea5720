"""The condition and the steps of every action that starts a fight."""

from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import Field

from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, say
from rules.engine.scene import fog
from rules.engine.sight import AnySight
from rules.engine.state.world import Side
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, confirmation

_Surprised = Literal["none", "party", "enemy"]
#: The field that answers `ask_surprised`.
Surprised: TypeAlias = Annotated[_Surprised, Field(description="The side caught in an ambush.")]


def no_fight_yet(sight: AnySight) -> None:
    if sight.in_fight:
        raise Irrelevant("fight-already-on")


def ask_surprised(sight: AnySight, prompt: str = "ask-surprised") -> Asking[Side | None]:
    if all(sight.ruleset.is_out(creature) for creature in turns.at_hand(sight)):
        raise Refusal("nobody-to-fight")
    sides = [Option(s, say(f"surprised-{s}"), names=(s, say(f"side-{s}"))) for s in get_args(_Surprised)]
    side = yield Step("surprised", say(prompt), sides, default="none")
    yield from ask_if_outside(sight)
    return None if side == "none" else side


def ask_if_outside(sight: AnySight) -> Asking[None]:
    """Warns that some of the party have yet to be placed on the map."""
    if fog.outside(sight):
        yield confirmation(say("ask-sure-fight-outside"))
