"""Walking a route: the time and the wear of each cell entered, and the nights between."""

from collections.abc import Iterator
from functools import partial, reduce
from typing import Any, Literal

from rules.engine.gear import heaps, stash
from rules.engine.gear.heaps import Heap
from rules.engine.language.phrases import Value, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock, groups
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.features.random_tables import events
from rules.features.requests import gm_requests
from rules.features.travel import interruptions, places, road_ground, world_map
from rules.features.travel.hooks import TravelHooks, WorldTerrain
from rules.features.travel.world_map import Realm

#: The topic of a route that a player proposes. Each game declares it, with the action that decides it.
TOPIC = "route"
#: How far to go: one cell, however late or risky; until the evening; or to the end, camping on the way.
Stretch = Literal["cell", "day", "whole"]


def minutes_to_enter(sight: AnySight, ground: WorldTerrain) -> int:
    hooks = sight.hooks(TravelHooks)
    return hooks.minutes(sight, ground, tired=hooks.is_tired(sight))


def has_boat(sight: AnySight) -> bool:
    is_let_through = any(is_waived(companion, "supply") for companion in sight.companions)
    return is_let_through or sight.hooks(TravelHooks).has_boat(sight)


def is_evening(sight: AnySight) -> bool:
    """Whether the next cell would make the day's march too long. The first of a day never does."""
    land = world_map.of(sight)
    ahead = minutes_to_enter(sight, world_map.ground(sight, land, land.route[0])) if land.route else 1
    return is_too_long(land.marched, ahead, sight.hooks(TravelHooks).march)


def is_too_long(marched: int, ahead: int, march: int) -> bool:
    return bool(marched) and marched + ahead > march


def set_route(play: AnyPlay, route: tuple[Cell, ...]) -> Realm:
    """A route that is settled answers any that a player has proposed."""
    gm_requests.close(play, *gm_requests.waiting(play, TOPIC))
    land = world_map.of(play)
    return play.keep(land.but(route=route, waypoints=land.waypoints if route == land.route else ()))


def walk(play: AnyPlay, route: tuple[Cell, ...], stretch: Stretch) -> Iterator[Value]:
    """Follow the route, and yield where the party is after each cell and each night."""
    events.need_none_waiting(play)
    set_route(play, route)
    play.upkeep = play.upkeep._replace(pushes_on=stretch == "cell")
    hooks, first = play.hooks(TravelHooks), True
    while (land := world_map.of(play)).route and (first or stretch != "cell"):
        ground, heroes = world_map.ground(play, land, land.route[0]), hooks.party(play)
        if ground.needs_boat and not has_boat(play):
            play.keep(land.but(route=(), seen=world_map.marked(land.seen, land.route[:1], world_map.SEEN)))
            play.tell("travel-stopped-by-water", cell=land.route[0].label)
            return
        found = False
        if stretch == "cell" or not is_evening(play):
            found = bool((place := land.place(land.route[0])) and place.hidden)
            if not clock.attempt(play, partial(_enter, land=land, ground=ground)):
                return
            interruptions.on_the_road(play)
            yield world_map.where(play, land.route[0])
        elif stretch == "whole":
            if not clock.attempt(play, hooks.camp):
                return
            yield say("travel-in-camp", cell=land.party.label)
        else:
            play.tell("travel-time-to-camp")
            return
        first = False
        if found or any(hooks.life(hero) != hooks.life(play.fresh(hero)) for hero in heroes):
            if world_map.of(play).route:
                play.tell("travel-journey-broken")
            return
        if events.is_waiting(play):
            return


def _enter(play: AnyPlay, land: Realm, ground: WorldTerrain) -> None:
    """Walk into the next cell."""
    cell, minutes = land.route[0], minutes_to_enter(play, ground)
    waypoints = land.waypoints[1:] if cell in land.waypoints[:1] else land.waypoints
    play.keep(land.but(route=land.route[1:], waypoints=waypoints))
    _depart(play, land.party)
    told = len(play.events)
    play.hooks(TravelHooks).wear(play, ground)
    clock.advance(play, minutes, "toil")
    play.keep(world_map.of(play).but(marched=land.marched + minutes))
    arrive(play, cell)
    # The GM's permit to go without a boat lasts as long as the route.
    if len(land.route) == 1:
        for companion in play.companions:
            play.use_permit(companion)
    span, now = clock.show_span(minutes), clock.show_moment(play.scene.clock)
    play.tell("travel-entered", where=world_map.where(play, cell), span=span, now=now)
    # The line that names the cell is told before all that happened on the way there.
    play.events.insert(told, play.events.pop())


def _depart(play: AnyPlay, cell: Cell) -> None:
    places.close(play)
    stash.shed(play)
    # What lies on a place's own map is kept with that map.
    if not places.is_on_its_map(play):
        _leave_loot(play, cell)
    road_ground.leave(play)


def _left_at(sight: AnySight, cell: Cell) -> Heap[Any]:
    """The heap left on a cell of the world map. That heap is in no scene, so nobody can take from it."""
    name = f"left-{cell.label}"
    return sight.record(Heap, name) or Heap(id=name)


def _leave_loot(play: AnyPlay, cell: Cell) -> None:
    """The scene goes along with the party, but what lies on its ground does not."""
    lying = [heap for heap in heaps.lying(play) if heap.cell not in play.map.fog]
    for heap in lying:
        heaps.put(play, _left_at(play, cell).joined(heap))
        play.discard(heap)
    if lying:
        play.tell("travel-loot-left", cell=cell.label)
        others = (group for group in groups.each(play) if group.scene_id != play.scene_id)
        if there := next((g for g in others if (land := g.record(Realm)) and land.party == cell), None):
            with play.within(there.scene_id):
                _find_loot(play, cell)


def _find_loot(play: AnyPlay, cell: Cell) -> None:
    """Put on the scene's ground whatever any group has left on this cell."""
    records, name = play.world.records, _left_at(play, cell).id
    left = {key: heap for key, heap in records.items() if isinstance(heap, Heap) and heap.id == name}
    if left:
        play.world = play.world.but(records={k: r for k, r in records.items() if k not in left})
        heaps.put(play, reduce(Heap.joined, left.values(), heaps.loot(play)))
        play.tell("travel-loot-found")


def arrive(play: AnyPlay, cell: Cell) -> None:
    land, hooks = world_map.of(play), play.hooks(TravelHooks)
    _find_loot(play, cell)
    hooks.relocate(play, land.party, cell)
    if (place := land.place(cell)) and not place.visited:
        land = land.with_place(cell, place.but(hidden=False, visited=True))
        play.tell("travel-discovered", place=place.name)
        hooks.discover(play, place.name, cell)
    play.keep(land.but(party=cell, seen=world_map.marked(land.seen, [cell], world_map.SEEN)))
    world_map.look(play)


def camp_minutes(sight: AnySight) -> int:
    """A camp lasts until morning. One made by noon, with no march behind it, is only a day's sleep."""
    land, now = sight.record(Realm), sight.scene.clock
    is_day_sleep = now % clock.DAY <= 12 * clock.HOUR and not (land and land.marched)
    return clock.NIGHT if is_day_sleep else clock.night_from(now)


def rest(play: AnyPlay, minutes: int) -> None:
    """A span as long as a night ends the day's march."""
    if minutes >= clock.NIGHT and (land := play.record(Realm)) and land.marched:
        play.keep(land.but(marched=0))
