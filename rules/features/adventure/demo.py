"""Sets up the starter adventure, and brings in its ready-made heroes."""

from dataclasses import replace

from rules.engine.language.names import by_prefix, exactly
from rules.engine.language.phrases import Language, Text
from rules.engine.play import AnyPlay
from rules.engine.scene import saved_maps
from rules.engine.scene.placement import spawn
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Creature, by_name
from rules.features.adventure import prepared, region
from rules.features.maps.actions import GoToMap


def stage_demo(play: AnyPlay, language: Language = "ru") -> None:
    ruleset, demo = play.ruleset, play.ruleset.demo
    play.put_map(BattleMap(rows=demo.map, legend=ruleset.terrain, light=demo.light))
    play.change_scene(title=demo.title)
    play.world = replace(play.world, settings=play.world.settings.but(options=demo.options))
    for placement in demo.cast:
        template = (ruleset.heroes | ruleset.bestiary)[placement.creature]
        spawn(
            play,
            template.but(facing=placement.facing, bonuses=placement.bonuses),
            play.map.cell(placement.cell),
        )
    play.tell("narration", text=demo.opening)
    prepared.prepare(play, language)
    if ruleset.has(GoToMap):
        saved_maps.register(play, demo.title.read(language))
    ruleset.stage_demo(play)
    if demo.world:
        region.stage(play, demo.world, language)


def add_hero(play: AnyPlay, name: str) -> Creature:
    """Adds the adventure's ready-made hero of that name, if that has yet to arrive, or else a new hero."""
    reserve = by_name(prepared.reserve(play))
    waiting = exactly(name, reserve) or by_prefix(name, reserve)
    hero = waiting[0] if waiting else play.ruleset.plain_creature(Text.of(name), hero=True)
    if not waiting:
        # Anyone can make characters without end, so their gear must not become the party's goods.
        hero = hero.but(items=tuple(item.but(lent=not item.natural) for item in hero.items))
    return spawn(play, hero.but(hero=True, side="party"))
