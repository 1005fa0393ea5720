"""What the starter adventure prepares for later: scenes to post, maps to load and spare heroes."""

from rules.engine.language.phrases import Language
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.features.adventure import layouts
from rules.features.story import prepared_scenes
from rules.features.story.prepared_scenes import PreparedScene


def scenes(sight: AnySight) -> list[PreparedScene]:
    return prepared_scenes.listed(sight, drafts=False)


def reserve(sight: AnySight) -> list[Creature]:
    """The adventure's heroes who have yet to arrive, each with its key for an id. Needs the GM's sight."""
    if not scenes(sight):
        return []
    ruleset, taken = sight.ruleset, {creature.name for creature in sight.world.creatures.values()}
    heroes = (ruleset.heroes[key].but(id=key) for key in ruleset.demo.reserve)
    return [hero for hero in heroes if hero.name not in taken]


def prepare(play: AnyPlay, language: Language) -> None:
    demo = play.ruleset.demo
    for key, layout in demo.encounters.items():
        play.keep(layouts.encounter(play, key, layout, language))
    for key, level in demo.dungeon.items():
        play.keep(layouts.level(play, key, level, language))
    for number, scene in enumerate(demo.scenes, 1):
        words = {name: getattr(scene, name).read(language) for name in ("title", "text", "advice")}
        play.keep(PreparedScene(id=str(number), number=number, encounters=scene.encounters, **words))
