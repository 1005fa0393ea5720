"""What the starter adventure prepares for later: scenes to post, encounters to load and spare heroes."""

from typing import Any

from rules.engine.gear.heaps import Heap
from rules.engine.language.phrases import Language
from rules.engine.play import AnyPlay
from rules.engine.scene import saved_maps
from rules.engine.scene.saved_maps import AnySavedMap
from rules.engine.sight import AnySight
from rules.engine.state.adventure import Layout
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Creature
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
        play.keep(_encounter(play, key, layout, language))
    for number, passage in enumerate(demo.scenes, 1):
        words = {name: getattr(passage, name).read(language) for name in ("title", "text", "advice")}
        play.keep(PreparedScene(id=str(number), number=number, encounters=passage.encounters, **words))


def _encounter(play: AnyPlay, key: str, layout: Layout, language: Language) -> AnySavedMap:
    ruleset, new_id = play.ruleset, play.chance.new_id
    ground = BattleMap(rows=layout.map, legend=ruleset.terrain, light=layout.light)
    cast = []
    for placement in layout.cast:
        template = ruleset.bestiary[placement.creature]
        items = tuple(item.but(id=new_id()) for item in template.items)
        cast.append(template.but(cell=ground.cell(placement.cell), facing=placement.facing, items=items))
    loot: list[Heap[Any]] = [
        Heap.model_construct(
            cell=ground.cell(cell), items=tuple(ruleset.items[k].but(id=new_id()) for k in keys)
        )
        for cell, keys in layout.loot.items()
    ]
    entrances = map(ground.cell, layout.entrances)
    return saved_maps.made(key, layout.title.read(language), ground, cast, loot, entrances=entrances)
