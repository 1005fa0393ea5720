"""Routes, and walking them: hours and points for each cell entered."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any, Literal

from rules.engine.combat.routes import CLOSED, WALL, Footing, Route, Routes, lay_out
from rules.engine.gear import heaps
from rules.engine.gear.heaps import Heap
from rules.engine.language.phrases import Sum, Value, say
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock, groups
from rules.engine.scene.clock import HOUR
from rules.engine.state.grid import Cell
from rules.engine.state.modifiers import modified
from rules.features.requests import gm_requests
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, numbers, traits
from rules.trepet.character.heroes import party
from rules.trepet.gear import transfers
from rules.trepet.gear.items import Gear
from rules.trepet.requests import triggers
from rules.trepet.state import Fighter
from rules.trepet.survival import care, days, tracks
from rules.trepet.tables import LandRule
from rules.trepet.travel import world_map
from rules.trepet.travel.world_map import UNKNOWN, Realm

MARCH = 12 * HOUR
LONGEST_HOURS = 120
#: How far to go: one cell, however late; until the evening; or to the end, camping on the way.
Stretch = Literal["cell", "day", "whole"]
_TIRED, _NEEDY, _EXPOSED = 5, 6, 5
#: A route goes by known ground unless that is much the longer way.
_UNKNOWN_PENALTY = 2


def hours(sight: GameSight, ground: LandRule) -> int:
    """The hours that it takes to enter a cell, at the pace of the most tired."""
    return hours_at(ground, tired=is_tired(sight))


def is_tired(sight: GameSight) -> bool:
    return any(body.state_level(sight, hero, "fatigue") >= _TIRED for hero in party(sight))


def hours_at(ground: LandRule, *, tired: bool) -> int:
    return max(1, MARCH // HOUR // ground.speed + (1 if tired else -1))


def has_boat(sight: GameSight) -> bool:
    """Any companion's boat counts, even that of one who has died."""
    if any(is_waived(companion, "supply") for companion in sight.companions):
        return True
    things = (item for companion in sight.companions for item in companion.items)
    return any(item.floats and not (item.away or item.site or item.secret) for item in things)


def ways(sight: GameSight, land: Realm, afloat: bool) -> Mapping[Cell, Route]:
    prices = {
        symbol: hours(sight, ground) + _UNKNOWN_PENALTY * (symbol == UNKNOWN)
        for symbol, ground in sight.book.lands.items()
        if afloat or not ground.needs_boat
    }
    kinds = dict.fromkeys("".join(land.rows), WALL) | {symbol: n for n, symbol in enumerate(prices, 1)}
    straight = (CLOSED, *prices.values())
    footing = Footing(lay_out(land.rows, kinds), straight, [CLOSED] * len(straight))
    return Routes(footing, land.party, LONGEST_HOURS)


def drift(sight: GameSight, hero: Fighter, ground: LandRule) -> dict[str, int]:
    """The terrain's points, as traits and the other states speed or slow them."""
    level = {key: body.state_level(sight, hero, key) for key in sight.book.states}
    changing = numbers.modifiers(sight, hero)
    points = {key: modified(Sum.of(amount), key, changing).total for key, amount in ground.drift.items()}
    strain = (level["stress"] >= traits.STRAINED) - (level["stress"] <= traits.CALM)
    for key in ("fatigue", "hunger", "thirst"):
        points[key] = max(0, points[key] + strain)
    if max(level["hunger"], level["thirst"]) >= _NEEDY:
        points |= {"fatigue": points["fatigue"] + 1, "immunity": 1}
    points["joy"] -= max(level["cold"], level["heat"]) >= _EXPOSED
    return points | {"thirst": days.thirstier(sight, hero, points["thirst"])}


def is_evening(sight: GameSight) -> bool:
    """Whether the next cell would make the day's march too long. The first of a day never does."""
    land = world_map.of(sight)
    ahead = hours(sight, world_map.ground(sight, land, land.route[0])) * HOUR if land.route else 1
    return is_too_long(land.marched, ahead)


def is_too_long(marched: int, ahead: int) -> bool:
    return bool(marched) and marched + ahead > MARCH


def set_route(play: GamePlay, route: tuple[Cell, ...]) -> Realm:
    """A route that is settled answers any that a player has proposed."""
    gm_requests.close(play, *gm_requests.waiting(play, "route"))
    return play.keep(world_map.of(play).but(route=route))


def walk(play: GamePlay, route: tuple[Cell, ...], stretch: Stretch) -> Iterator[Value]:
    """Follow the route, and yield where the party is after each cell and each night."""
    set_route(play, route)
    first = True
    while (land := world_map.of(play)).route and (first or stretch != "cell"):
        ground, heroes = world_map.ground(play, land, land.route[0]), party(play)
        if ground.needs_boat and not has_boat(play):
            play.keep(land.but(route=(), seen=world_map.marked(land.seen, land.route[:1], world_map.SEEN)))
            play.tell("trepet-stopped-by-water", cell=land.route[0].label)
            return
        found = False
        if stretch == "cell" or not is_evening(play):
            found = _enter(play, land, ground)
            yield world_map.where(play, land.route[0])
        elif stretch == "whole":
            care.camp(play, supplies=True)
            yield say("trepet-in-camp", cell=land.party.label)
        else:
            play.tell("trepet-time-to-camp")
            return
        first = False
        if found or any(hero.life != play.fresh(hero).life for hero in heroes):
            if world_map.of(play).route:
                play.tell("trepet-journey-broken")
            return


def _enter(play: GamePlay, land: Realm, ground: LandRule) -> bool:
    """Walk into the next cell. Gives whether the party has found a hidden place there."""
    cell, minutes, heroes = land.route[0], hours(play, ground) * HOUR, party(play)
    play.keep(land.but(route=land.route[1:]))
    _leave_loot(play, land.party)
    told = len(play.events)
    for hero in heroes:
        days.wear(play, hero, drift(play, hero, ground))
        tracks.report_moved(play, hero, ground.name)
    clock.advance(play, minutes)
    play.keep(world_map.of(play).but(marched=land.marched + minutes))
    place = land.place(cell)
    arrive(play, cell)
    # The GM's permit to go without a boat lasts as long as the route.
    if len(land.route) == 1:
        for companion in play.companions:
            play.use_permit(companion)
    span, now = clock.show_span(minutes), clock.show_moment(play.scene.clock)
    play.tell("trepet-entered", where=world_map.where(play, cell), span=span, now=now)
    # The line that names the cell is told before all that happened on the way there.
    play.events.insert(told, play.events.pop())
    return bool(place and place.hidden)


def _left_at(sight: GameSight, cell: Cell) -> Heap[Any]:
    """The heap left on a cell of the world map. That heap is in no scene, so nobody can take from it."""
    name = f"left-{cell.label}"
    return sight.record(Heap, name) or Heap(id=name)


def _leave_loot(play: GamePlay, cell: Cell) -> None:
    """The scene goes along with the party, but what lies on its ground does not."""
    lying = [heap for heap in heaps.lying(play) if heap.cell not in play.map.fog]
    for heap in lying:
        heaps.put(play, _left_at(play, cell).joined(heap))
        play.discard(heap)
    if lying:
        play.tell("trepet-loot-left", cell=cell.label)
        others = (group for group in groups.each(play) if group.scene_id != play.scene_id)
        if there := next((g for g in others if (land := g.record(Realm)) and land.party == cell), None):
            with play.within(there.scene_id):
                _find_loot(play, cell)


def _find_loot(play: GamePlay, cell: Cell) -> None:
    """Put on the scene's ground whatever any group has left on this cell."""
    records, name = play.world.records, _left_at(play, cell).id
    left = {key: heap for key, heap in records.items() if isinstance(heap, Heap) and heap.id == name}
    if left:
        play.world = replace(play.world, records={k: r for k, r in records.items() if k not in left})
        heaps.put(play, reduce(Heap.joined, left.values(), heaps.loot(play)))
        play.tell("trepet-loot-found")


def arrive(play: GamePlay, cell: Cell) -> None:
    land = world_map.of(play)
    _find_loot(play, cell)
    for hero in (creature for creature in play.creatures if creature.hero or creature.side == "party"):
        for depot in (item for item in hero.items if item.depot):
            # Storage stays wherever the party had it last.
            site = depot.site or (land.party if depot.depot == "storage" and not depot.away else None)
            if site:
                transfers.update(play, hero, depot.but(site=site, away=site != cell))
                if depot.away != (site != cell):
                    _tell_of_depot(play, hero, depot, site)
    if (place := land.place(cell)) and not place.visited:
        land = land.with_place(cell, place.but(hidden=False, visited=True))
        play.tell("trepet-discovered", place=place.name)
        prompt = say("trepet-matter-discovery", place=place.name)
        triggers.suggest_award(play, "discovery", prompt, cell.label)
    play.keep(land.but(party=cell, seen=world_map.marked(land.seen, [cell], world_map.SEEN)))
    world_map.look(play)


def _tell_of_depot(play: GamePlay, hero: Fighter, depot: Gear, site: Cell) -> None:
    confidants = [hero] if depot.is_concealed else []
    with play.privately(*confidants):
        if depot.away:
            play.tell("trepet-depot-near", who=hero, depot=depot.name)
        else:
            play.tell("trepet-depot-left", who=hero, depot=depot.name, cell=site.label)


def left_behind(sight: GameSight, rehearsal: GamePlay) -> list[Value]:
    """What a journey that was played out on a copy has told this viewer of things that stay."""
    viewer = sight.viewer
    told = (e for e in rehearsal.events if viewer.knows_secrets or e.is_heard_by(viewer.confidants))
    return [e.phrase for e in told if e.phrase.code in ("trepet-depot-left", "trepet-loot-left")]


def rest(play: GamePlay, minutes: int) -> None:
    if minutes >= care.NIGHT and (land := play.record(Realm)) and land.marched:
        play.keep(land.but(marched=0))
