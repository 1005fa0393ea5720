"""Saved maps. Leaving a map packs it into one record, with all that is on it, and entering unpacks it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, Generic, Self, TypeAlias

from pydantic import JsonValue, SerializeAsAny, ValidationError

from rules.engine.gear import heaps
from rules.engine.gear.heaps import Heap
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Text, Value, dotted, say
from rules.engine.play import AnyPlay
from rules.engine.scene import fog, placement, shared_maps
from rules.engine.scene.time_hooks import TimeHooks
from rules.engine.sight import AnySight
from rules.engine.state.deferred import Deferrable
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell
from rules.engine.state.items import AnItem
from rules.engine.state.maps import GROUND, BattleMap, map_title
from rules.engine.state.things import Thing
from rules.engine.state.world import C, Creature, Record

MOST_MAPS = 100


class PackedThing(Frozen):
    """A thing as plain data, so that a saved map needs no list of their kinds."""

    kind: str
    body: Mapping[str, JsonValue]

    @classmethod
    def of(cls, thing: Thing) -> Self:
        return cls(kind=thing.kind, body=thing.model_dump(mode="json", exclude={"scene", "group"}))


class SavedMap(Record, Generic[C, AnItem]):
    """Its id is that of the `BattleMap` while a scene has it."""

    kind = "encounter"
    name: str
    map: BattleMap
    loot: tuple[SerializeAsAny[Heap[AnItem]], ...] = ()
    things: tuple[PackedThing, ...] = ()
    #: Where the party stood, and will arrive.
    entrances: tuple[Cell, ...] = ()
    #: A scene has the creatures and the loot. The record only remembers how they were when it took them.
    in_play: bool = False
    #: The time up to which its loot has aged. None until a party has left it: what the GM prepares keeps.
    aged_to: int | None = None
    #: These are most of an old campaign, and are parsed only when the map is used. They come last, so that
    #: a comparison stops at any other difference first.
    creatures: Deferrable[C] = ()

    def known_to(self, creatures: frozenset[str]) -> None:
        return None

    @property
    def title(self) -> Text:
        return map_title(self.name)

    @property
    def summary(self) -> Value:
        return summary(self.map, len(self.creatures))


AnySavedMap: TypeAlias = SavedMap[Any, Any]


def summary(ground: BattleMap, creatures: int) -> Value:
    return dotted(f"{ground.width}×{ground.height}", say("creatures-counted", count=creatures))


def made(
    map_id: str,
    name: str,
    ground: BattleMap,
    creatures: Iterable[Creature] = (),
    loot: Iterable[Heap[Any]] = (),
    things: Iterable[Thing] = (),
    entrances: Iterable[Cell] = (),
) -> AnySavedMap:
    """A saved map for `Play.keep`. Validation would cut a game's creatures down to the shared types."""
    return SavedMap.model_construct(
        id=map_id,
        name=name,
        map=ground.but(id=""),
        creatures=tuple(creature.but(scene="") for creature in creatures),
        loot=tuple(heap.but(id="", scene="", group="") for heap in loot),
        things=tuple(map(PackedThing.of, things)),
        entrances=tuple(entrances),
    )


def listed(sight: AnySight) -> list[AnySavedMap]:
    """Only the GM in private knows of any, so the sight's records are whole."""
    found: list[AnySavedMap] = sight.records(SavedMap)
    return sorted(found, key=lambda saved: (saved.name.startswith("#") and len(saved.name), fold(saved.name)))


def present(sight: AnySight) -> AnySavedMap | None:
    """The record of this scene's map, if it has one yet."""
    return sight.record(SavedMap, sight.map.id)


def scenes_on(sight: AnySight, map_id: str) -> list[AnySight]:
    """The view from each scene that has this map now."""
    maps = sight.world.maps
    return [sight.turned_to(name) for name in sorted(maps) if map_id and maps[name].id == map_id]


def twins(sight: AnySight) -> list[AnySight]:
    """The other groups of a split party that are on this scene's map."""
    return [other for other in scenes_on(sight, sight.map.id) if other.scene_id != sight.scene_id]


def residents(sight: AnySight) -> list[Creature]:
    """The creatures that stay with the map when the party leaves."""
    return [creature for creature in sight.creatures if not placement.travels(creature)]


def things(sight: AnySight) -> list[Thing]:
    return sorted(sight.records(Thing), key=lambda thing: (thing.kind, thing.id))


def packed(sight: AnySight, map_id: str, name: str) -> AnySavedMap:
    """This scene's map as it stands."""
    outside, own = fog.outside(sight), present(sight)
    stood = [c.cell for c in sight.creatures if placement.travels(c) and c not in outside]
    entrances = stood or filter(sight.map.holds, own.entrances if own else ())
    return made(map_id, name, sight.map, residents(sight), heaps.lying(sight), things(sight), entrances)


def as_it_stands(sight: AnySight, saved: AnySavedMap) -> AnySavedMap:
    """The record, or the map as it is in play if a scene has it."""
    holders = scenes_on(sight, saved.id)
    if not holders:
        return saved
    return packed(max(holders, key=lambda holder: len(residents(holder))), saved.id, saved.name)


def things_of(sight: AnySight, saved: AnySavedMap) -> list[Thing]:
    try:
        found = [sight.ruleset.entity_type(each.kind).model_validate(each.body) for each in saved.things]
    except (KeyError, ValidationError):
        raise Refusal("map-damaged") from None
    return [thing for thing in found if isinstance(thing, Thing)]


def spellings(name: str) -> tuple[str, str, str]:
    """Every way to type a map's name."""
    title = map_title(name)
    return name, title.ru, title.en


def free_name(sight: AnySight, wanted: str = "") -> str:
    """The name, numbered if it is taken. Without one a map gets a number, for `map_title`."""
    taken = {fold(name) for saved in listed(sight) for name in spellings(saved.name)}
    if wanted and fold(wanted) not in taken:
        return wanted
    is_named = wanted and map_title(wanted).ru == wanted
    names = (f"{wanted} {n + 1}" if is_named else f"#{n}" for n in count(1))
    return next(name for name in names if taken.isdisjoint(map(fold, spellings(name))))


def need_room(sight: AnySight, more: int = 1) -> None:
    if more and len(sight.records(SavedMap)) + more > MOST_MAPS:
        raise Refusal("too-many-maps", limit=MOST_MAPS)


def needs_record(sight: AnySight) -> bool:
    """Whether leaving would add this map to the list. A blank one is not kept, nor one just saved."""
    if present(sight):
        return False
    ground = sight.map
    is_drawn = ground.picture or ground.walls or ground.doors or ground.lamps
    is_bare = set("".join(ground.rows)) == {GROUND} and not is_drawn
    if is_bare and not (residents(sight) or heaps.lying(sight) or things(sight)):
        return False
    now = packed(sight, "", "")
    return not any(now == saved.but(id="", name="", aged_to=None) for saved in listed(sight))


def register(play: AnyPlay, name: str = "") -> AnySavedMap:
    """Gives this scene's map a record if it has none, so that it is listed and stairs can lead to it."""
    if own := present(play):
        return own
    need_room(play)
    play.put_map(play.map.but(id=play.map.id or play.chance.new_id()))
    return play.keep(packed(play, play.map.id, free_name(play, name)).but(in_play=True))


def leave(play: AnyPlay) -> None:
    """Packs this scene's map and clears it. Never refuses: `need_room` is for whoever can still say no."""
    shared_maps.bequeath(play)
    own = present(play)
    if own or needs_record(play):
        now = packed(play, play.map.id or play.chance.new_id(), own.name if own else free_name(play))
        if not play.scene.off_stage or (own and own.aged_to is not None):
            now = now.but(aged_to=play.scene.clock)
        play.keep(_with_leavings(now, own) if own and not own.in_play else now)
        if not own:
            with play.secretly():
                play.tell("map-kept", name=now.title)
    clear(play)


def _with_leavings(now: AnySavedMap, left: AnySavedMap) -> AnySavedMap:
    """Adds what another group of a split party has already left on the same map."""
    ground, corner = now.map, Cell(now.map.width - 1, now.map.height - 1)

    def on_map(cell: Cell) -> Cell:
        return Cell(min(cell.x, corner.x), min(cell.y, corner.y))

    return now.but(
        map=ground.but(fog=frozenset(c for c in ground.fog if c in left.map.fog or not left.map.holds(c))),
        creatures=(*(c.but(cell=on_map(c.cell)) for c in left.creatures), *now.creatures),
        loot=(*(heap.but(cell=heap.cell and on_map(heap.cell)) for heap in left.loot), *now.loot),
    )


def clear(play: AnyPlay) -> None:
    """Takes the GM's creatures, the loot and the things off the map, without keeping them."""
    for creature in residents(play):
        placement.remove(play, creature)
    for record in (*heaps.lying(play), *things(play)):
        play.discard(record)
    if play.scene.hold and play.scene.hold.call:
        # What stopped the party stays behind.
        play.change_scene(hold=None)


def enter(play: AnyPlay, saved: AnySavedMap, arrival: Cell | None = None) -> None:
    """Unpacks a map into this scene, once that is cleared. The party comes to `arrival` or the entrances."""
    others = [other for other in scenes_on(play, saved.id) if other.scene_id != play.scene_id]
    ground, found = saved.map, things_of(play, saved)
    away = 0 if others or saved.in_play or saved.aged_to is None else play.scene.clock - saved.aged_to
    play.keep(saved.but(in_play=True))
    if others:
        # Another group is there, and has the map as it now is. What a hidden one has explored stays its own.
        there = others[0]
        unseen = frozenset(filter(there.map.holds, ground.fog)) if there.scene.hidden else there.map.fog
        ground, found = there.map.but(fog=unseen), things(there)
        if saved.in_play:
            saved = saved.but(creatures=(), loot=())
    entrances = [cell for cell in ([arrival] if arrival else saved.entrances) if ground.holds(cell)]
    awaits_party = bool(ground.fog) and not entrances
    legend = {**play.ruleset.terrain, **ground.legend}
    ground = ground.but(id=saved.id, legend=legend, awaits_party=awaits_party)
    placement.move_party(play, ground, entrances, {creature.cell for creature in saved.creatures})
    _bring_back(play, saved.creatures)
    for heap in saved.loot:
        heaps.put(play, heaps.loot(play, heap.cell).joined(heap))
    play.keep_all(thing.but(scene=play.scene_id) for thing in found)
    if away > 0:
        play.hooks(TimeHooks).age_map(play, away)


def _bring_back(play: AnyPlay, creatures: Sequence[Creature]) -> None:
    """A creature keeps its id, by which records name it, unless a copy of the map is using that."""
    for creature in creatures:
        is_free = creature.id and creature.id not in play.world.creatures
        back = placement.spawn(play, creature, creature.cell, creature.id if is_free else "")
        # The items keep their ids, since a packed item names its container by id.
        play.change(back, items=creature.items)
    for creature in residents(play):
        if not creature.hidden:
            play.close_gap(creature)


def change_things(play: AnyPlay, map_id: str, change: Callable[[list[Thing]], list[Thing]]) -> None:
    """Changes the things of any map: in its record, and in each scene that has it."""
    if saved := play.record(SavedMap, map_id):
        play.keep(saved.but(things=tuple(map(PackedThing.of, change(things_of(play, saved))))))
    for name in [there.scene_id for there in scenes_on(play, map_id)]:
        with play.within(name):
            before = things(play)
            after = change(before)
            for thing in before:
                if thing not in after:
                    play.discard(thing)
            play.keep_all(thing.but(scene=name) for thing in after if thing not in before)
