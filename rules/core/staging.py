"""Setting the stage: a new world, the starter adventure, and creatures coming and going."""

from dataclasses import replace

from rules.core import turns
from rules.core.grid import Cell
from rules.core.maps import BattleMap
from rules.core.names import exactly
from rules.core.phrases import Refusal, Text
from rules.core.play import AnyPlay
from rules.core.sight import AnySight
from rules.core.world import Creature, by_name

MOST_CREATURES = 100


def stage_demo(play: AnyPlay) -> None:
    ruleset, demo = play.ruleset, play.ruleset.demo
    play.put_map(BattleMap(rows=demo.map, legend=ruleset.terrain, light=demo.light))
    play.change_scene(title=demo.title)
    play.world = replace(play.world, settings=play.world.settings.but(options=demo.options))
    for placement in demo.cast:
        template = (ruleset.heroes | ruleset.bestiary)[placement.creature]
        spawn(play, template.but(facing=placement.facing), play.map.cell(placement.cell))
    play.tell("narration", text=demo.opening)


def add_hero(play: AnyPlay, name: str) -> Creature:
    hero = play.ruleset.plain_creature(Text.of(name), hero=True)
    return spawn(play, hero.but(hero=True, side="party"))


def spawn(play: AnyPlay, template: Creature, cell: Cell | None = None) -> Creature:
    """Bring a copy of a creature into the scene, numbered if its name is taken."""
    everyone = play.world.creatures.values()
    if len(everyone) >= MOST_CREATURES:
        raise Refusal("too-many-creatures", limit=MOST_CREATURES)
    # Neither the number nor the cell of a newcomer may betray a hidden creature.
    noticed = [c for c in play.creatures if template.hidden or not c.hidden]
    if cell is None:
        # The party gathers just below the middle of the map, and its enemies just above.
        aim = Cell(play.map.width // 2, play.map.height // 2 + (1 if template.side == "party" else -2))
        cell = _free_cell(play, aim, {creature.cell for creature in noticed})
        template = template.but(facing="n" if template.side == "party" else "s")
    creature: Creature = play.put(
        template.but(
            id=play.chance.new_id(),
            name=_free_name(template.name, noticed),
            arrival=1 + max((other.arrival for other in everyone), default=0),
            scene=play.scene_id,
            cell=cell,
            items=tuple(item.but(id=play.chance.new_id()) for item in template.items),
        )
    )
    _make_way(play, creature)
    return creature


def _make_way(play: AnyPlay, newcomer: Creature) -> None:
    """A hidden creature gives up its name or cell to one in view, since the reverse would betray it."""
    for hidden in [c for c in play.creatures if c.hidden and c.id != newcomer.id]:
        others = [other for other in play.creatures if other.id != hidden.id]
        if is_name_taken(hidden.name, [newcomer]):
            name = _free_name(hidden.name, others)
            play.tell("creature-renamed", who=hidden, name=name)
            play.change(hidden, name=name)
        if hidden.cell == newcomer.cell:
            cell = _free_cell(play, hidden.cell, {other.cell for other in others})
            play.tell("creature-placed", who=play.change(hidden, cell=cell), cell=cell.label)


def remove(play: AnyPlay, creature: Creature) -> None:
    play.withdraw(*(question for question in play.scene.questions if question.creature == creature.id))
    if play.in_fight:
        turns.dismiss(play, creature)
    remaining = {name: other for name, other in play.world.creatures.items() if name != creature.id}
    play.world = replace(play.world, creatures=remaining)


def is_name_taken(name: Text, creatures: list[Creature]) -> bool:
    named = by_name(creatures)
    return bool(exactly(name.ru, named) or exactly(name.en, named))


def _free_name(name: Text, creatures: list[Creature]) -> Text:
    free, number = name, 1
    while is_name_taken(free, creatures):
        number += 1
        free = Text(ru=f"{name.ru} {number}", en=f"{name.en} {number}")
    return free


def _free_cell(sight: AnySight, aim: Cell, taken: set[Cell]) -> Cell:
    ground = sight.map
    free = [cell for cell in ground.cells() if ground.is_open(cell) and cell not in taken]
    if not free:
        raise Refusal("map-full")
    return min(free, key=lambda cell: abs(cell.x - aim.x) + 3 * abs(cell.y - aim.y))
