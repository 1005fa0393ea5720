"""The battle map under a party that travels: it leaves its own behind, and stops on ground of the terrain."""

from hashlib import shake_128

from rules.engine.play import AnyPlay
from rules.engine.scene import placement, saved_maps, shared_maps
from rules.engine.scene.clock import NIGHT, daylight
from rules.engine.sight import AnySight
from rules.engine.state.maps import GROUND, BattleMap, Light
from rules.features.travel import world_map
from rules.features.travel.world_map import Realm

_SIDE = 12
#: These columns are left open, so that the two sides can always reach each other.
_TRAIL = (5, 6)
_PATH, _ROUGH = "=", ","
#: The id of the bare map that the party has between two stops, and how the id of a stop's map begins.
_MOVING, _ROADSIDE = "moving", "road-"


def _made(sight: AnySight, map_id: str) -> BattleMap:
    """The id comes from the play's chance, and decides every cell."""
    land = world_map.of(sight)
    terrain = world_map.ground(sight, land, land.party)
    lots = "".join(symbol * share for symbol, share in terrain.ground.items()).ljust(100, GROUND)
    draws = iter(shake_128(map_id.encode()).digest(_SIDE * _SIDE))
    trail = _PATH if terrain.paved else GROUND
    rows = tuple(
        "".join(trail if x in _TRAIL else lots[next(draws) * 100 // 256] for x in range(_SIDE))
        for _ in range(_SIDE)
    )
    legend = dict(sight.ruleset.terrain)
    legend[GROUND] = legend[GROUND].but(name=terrain.name)
    if terrain.rough:
        legend[_ROUGH] = legend[_ROUGH].but(name=terrain.rough)
    return BattleMap(id=map_id, rows=rows, legend=legend, light=_light(sight, sight.scene.clock))


def _light(sight: AnySight, moment: int) -> Light:
    """The light on the party's cell."""
    land = world_map.of(sight)
    return "dark" if world_map.ground(sight, land, land.party).view == "dark" else daylight(moment)


def follow_the_sun(play: AnyPlay, minutes: int) -> None:
    """The clock is about to move by `minutes`. A light that the GM has set lasts until the sky changes."""
    if not (play.map.id.startswith(_ROADSIDE) and play.record(Realm)):
        return
    now = play.scene.clock
    light = _light(play, now + minutes)
    if light != _light(play, now) or minutes >= NIGHT:
        play.put_map(play.map.but(light=light))


def _is_spent(sight: AnySight) -> bool:
    """Whether this is a roadside that holds nothing worth coming back to."""
    ground = sight.map
    if not ground.id.startswith(_ROADSIDE) or saved_maps.present(sight) or saved_maps.things(sight):
        return False
    is_drawn = ground.picture or ground.walls or ground.doors or ground.lamps
    if is_drawn or ground.rows != _made(sight, ground.id).rows:
        return False
    return all(map(sight.ruleset.is_dead, saved_maps.residents(sight)))


def leave(play: AnyPlay) -> None:
    """The party sets out, and its map is kept among the saved ones."""
    if play.map.id == _MOVING:
        return
    if _is_spent(play):
        shared_maps.bequeath(play)
        saved_maps.clear(play)
    else:
        saved_maps.leave(play)
    bare = BattleMap(id=_MOVING, rows=(GROUND * _SIDE,) * _SIDE, legend=play.ruleset.terrain)
    placement.move_party(play, bare)


def is_moving(sight: AnySight) -> bool:
    return sight.map.id == _MOVING


def enter(play: AnyPlay) -> None:
    """The party stops in the open."""
    placement.move_party(play, _made(play, _ROADSIDE + play.chance.new_id()))
