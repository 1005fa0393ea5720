"""What takes a damaged entity's place where others name it. Each gives away nothing that was hidden."""

from collections.abc import Collection, Mapping
from typing import Any

from backend.table.integrity import stored_entities
from content.wording import text_of
from rules.engine.decision import BLANK_MAP
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.frozen import Frozen
from rules.engine.state.maps import GROUND, BattleMap
from rules.engine.state.world import Creature, EnteredDice, Scene, Settings, World


def completed(ruleset: AnyRuleset, sound: Mapping[str, Any], lost: Collection[str]) -> dict[str, Frozen]:
    """The sound entities, and a placeholder for each that a world needs. A lost record stays missing."""
    entities = {"dice": EnteredDice(), **sound}
    scenes = {key.partition(":")[2] for key in (*sound, *lost) if key.startswith("scene:")}
    scenes |= {entity.scene for entity in sound.values() if isinstance(entity, Creature | Settings)}
    main = entities.setdefault("settings", Settings(scene=_main(sound, scenes))).scene
    for name in scenes | {main}:
        if f"scene:{name}" not in sound:
            entities[f"scene:{name}"] = Scene(title=text_of("damage-scene-title"), hidden=name != main)
        if f"map:{name}" not in sound:
            entities[f"map:{name}"] = _map(ruleset, sound, name)
    sound_scenes = (entity for entity in sound.values() if isinstance(entity, Scene))
    named = (name for scene in sound_scenes for name in stored_entities.named_in(scene))
    for key in sorted({*lost, *(f"creature:{name}" for name in named)} - sound.keys()):
        if key.startswith("creature:"):
            entities[key] = _creature(ruleset, World.of(entities), key.partition(":")[2])
    return entities


def without(creature: Creature, missing: object) -> Creature:
    """The creature without whatever names this key of a lost homebrew entry."""

    def pruned(value: Any) -> Any:
        if isinstance(value, list):
            return [pruned(part) for part in value if not names_it(part)]
        if isinstance(value, dict):
            return {key: pruned(part) for key, part in value.items() if key != missing}
        return value

    def names_it(part: Any) -> bool:
        return missing in part.values() if isinstance(part, dict) else part == missing

    return creature.model_validate(pruned(creature.model_dump(mode="json")))


def is_marker(entity: Frozen | None) -> bool:
    """Whether this is a creature's placeholder. Play stores none, so that the GM can still mend the row."""
    return isinstance(entity, Creature) and entity.name == text_of("damage-creature-name")


def _main(sound: Mapping[str, Any], scenes: Collection[str]) -> str:
    def rank(name: str) -> tuple[bool, int]:
        scene = sound.get(f"scene:{name}")
        return (scene.hidden, scene.number) if scene else (False, -1)

    return min(sorted(scenes), key=rank, default="lost")


def _map(ruleset: AnyRuleset, sound: Mapping[str, Any], scene: str) -> BattleMap:
    here = [e for e in sound.values() if getattr(e, "scene", None) == scene and getattr(e, "cell", None)]
    side = max([len(BLANK_MAP), *(max(each.cell) + 1 for each in here)])
    ground = BattleMap(rows=(GROUND * side,) * side, legend=ruleset.terrain)
    # Fog may have lain on a heap or a creature, so it now lies on all but those who were in view.
    if any(not isinstance(each, Creature) or each.fogged for each in here):
        in_view = {each.cell for each in here if isinstance(each, Creature) and not each.fogged}
        return ground.but(fog=ground.area - in_view, veiled=ground.area)
    return ground


def _creature(ruleset: AnyRuleset, world: World[Any, Any], name: str) -> Creature:
    """A marker that only the GM sees. It keeps the creature's place in a fight."""
    fighting = (key for key, scene in world.scenes.items() if scene.fight and name in scene.fight.order)
    scene = next(fighting, world.settings.scene)
    cells = list(world.maps[scene].cells())
    taken = {creature.cell for creature in world.creatures.values() if creature.scene == scene}
    cell = next((cell for cell in cells if world.maps[scene].is_open(cell) and cell not in taken), cells[0])
    marker: Creature = ruleset.plain_creature(text_of("damage-creature-name"), hero=False)
    return marker.but(id=name, scene=scene, cell=cell, hidden=True)
