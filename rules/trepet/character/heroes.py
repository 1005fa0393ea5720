"""The living heroes of a scene, and the step that asks for one."""

from rules.engine.language.phrases import say
from rules.engine.steps.choices import Asking, Irrelevant, Step, creature_option
from rules.trepet.book import GameSight
from rules.trepet.state import Fighter


def party(sight: GameSight) -> list[Fighter]:
    return [creature for creature in sight.creatures if creature.hero and creature.alive]


def which_hero(sight: GameSight) -> Asking[Fighter]:
    if not (heroes := party(sight)):
        raise Irrelevant("trepet-no-heroes")
    name = yield Step("creature", say("ask-creature"), [creature_option(hero) for hero in heroes])
    return sight.creature(name)


def is_leader(sight: GameSight) -> bool:
    """Whether the viewer moves the party. Anyone else only proposes a route or a camp to the GM."""
    return sight.viewer.gm or sight.options.free_travel
