"""The living heroes of a scene, and the steps that ask for a hero or another creature."""

from collections.abc import Iterable

from rules.engine.language.phrases import Value
from rules.engine.steps.choices import Asking, Irrelevant, Step, creature_option
from rules.trepet.book import GameSight
from rules.trepet.state import Fighter


def party(sight: GameSight) -> list[Fighter]:
    return [creature for creature in sight.creatures if creature.hero and creature.alive]


def ask_creature(
    sight: GameSight, prompt: Value, among: Iterable[Fighter], if_none: str = "no-creatures"
) -> Asking[Fighter]:
    """`if_none` is the message id of the refusal when there is nobody to choose."""
    if not (options := [creature_option(creature) for creature in among]):
        raise Irrelevant(if_none)
    return sight.creature((yield Step("creature", prompt, options)))


def which_hero(sight: GameSight, prompt: Value) -> Asking[Fighter]:
    return ask_creature(sight, prompt, party(sight), "trepet-no-heroes")


def is_leader(sight: GameSight) -> bool:
    """Whether the viewer moves the party. Anyone else only proposes a route or a camp to the GM."""
    return sight.viewer.gm or sight.options.free_travel
