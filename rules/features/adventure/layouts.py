"""Makes saved maps of an adventure's encounters and of its dungeon's levels."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.engine.gear.containers import Container
from rules.engine.gear.heaps import Heap
from rules.engine.language.phrases import Language
from rules.engine.play import AnyPlay
from rules.engine.scene import saved_maps
from rules.engine.scene.saved_maps import AnySavedMap
from rules.engine.state.adventure import Fastening, Layout, Level, Placement
from rules.engine.state.areas import NOWHERE, Area
from rules.engine.state.doors import Door, Lock
from rules.engine.state.grid import split_places
from rules.engine.state.items import Item, with_item
from rules.engine.state.maps import BattleMap, Lamp
from rules.engine.state.things import Thing
from rules.engine.state.world import Creature
from rules.features.maps.stairs import Stairs
from rules.features.things.pins import Pin
from rules.features.things.traps import Trap


def encounter(play: AnyPlay, key: str, layout: Layout, language: Language) -> AnySavedMap:
    return _saved(play, key, layout, language, _ground(play, layout))


def level(play: AnyPlay, key: str, plan: Level, language: Language) -> AnySavedMap:
    ground = _ground(play, plan)
    _, walls = split_places(plan.walls, ground.width, ground.height) if plan.walls else ((), set())
    lamps = (Lamp(cell=ground.cell(at), bright=bright, dim=dim) for at, (bright, dim) in plan.lamps.items())
    legend = {s: terrain.but(name=plan.names.get(s, terrain.name)) for s, terrain in ground.legend.items()}
    ground = ground.but(legend=legend, fog=ground.area, walls=frozenset(walls), lamps=tuple(lamps))
    for at, door in plan.doors.items():
        ground = ground.with_door(
            Door(at=ground.place(at), state=door.state, lock=_lock(play, door, language))
        )
    return _saved(play, key, plan, language, ground, _things(play, key, plan, language, ground))


def _ground(play: AnyPlay, layout: Layout) -> BattleMap:
    return BattleMap(rows=layout.map, legend=play.ruleset.terrain, light=layout.light)


def _saved(
    play: AnyPlay,
    key: str,
    layout: Layout,
    language: Language,
    ground: BattleMap,
    things: Iterable[Thing] = (),
) -> AnySavedMap:
    cast = [_creature(play, ground, placement) for placement in layout.cast]
    loot: list[Heap[Any]] = [
        Heap.model_construct(cell=ground.cell(cell), items=_items(play, keys))
        for cell, keys in layout.loot.items()
    ]
    entrances = map(ground.cell, layout.entrances)
    return saved_maps.made(key, layout.title.read(language), ground, cast, loot, things, entrances)


def _creature(play: AnyPlay, ground: BattleMap, placement: Placement) -> Creature:
    template: Creature = play.ruleset.bestiary[placement.creature]
    cell = ground.cell(placement.cell)
    return template.but(
        cell=cell,
        facing=placement.facing,
        items=tuple(item.but(id=play.chance.new_id()) for item in template.items),
        beat=(*map(ground.cell, placement.beat), cell) if placement.beat else (),
        hidden=cell in ground.fog,
        fogged=cell in ground.fog,
    )


def _items(play: AnyPlay, keys: Iterable[str]) -> tuple[Item, ...]:
    ruleset = play.ruleset
    items: tuple[Item, ...] = ()
    for key in keys:
        item = ruleset.items.get(key) or ruleset.item_type(name=ruleset.demo.props[key])
        items = with_item(items, item.but(id=play.chance.new_id()))
    return items


def _lock(play: AnyPlay, fastening: Fastening, language: Language) -> Lock:
    key = play.ruleset.demo.props[fastening.key].read(language) if fastening.key else ""
    return Lock(key=key, difficulty=fastening.difficulty)


def _things(play: AnyPlay, key: str, plan: Level, language: Language, ground: BattleMap) -> Iterator[Thing]:
    new_id = play.chance.new_id
    for place, room in plan.rooms.items():
        cells = ground.read_cells(place)
        area = Area.of(cells) if len(cells) > 1 else NOWHERE
        yield Pin(id=new_id(), cell=min(cells), cells=area, **dict(room))
    for at, snare in plan.traps.items():
        yield Trap(id=new_id(), cell=ground.cell(at), **dict(snare))
    for at, cache in plan.containers.items():
        yield Container.model_construct(
            id=new_id(),
            cell=ground.cell(at),
            name=cache.name,
            items=_items(play, cache.items),
            money=cache.money,
            lock=_lock(play, cache, language) if cache.state == "locked" else None,
        )
    for other, at in plan.stairs.items():
        # The two ends know each other by their id.
        yield Stairs(id="-".join(sorted((key, other))), cell=ground.cell(at), to=other)
