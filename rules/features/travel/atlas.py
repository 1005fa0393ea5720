"""The world map as the chat and the app show it."""

from collections.abc import Iterator

from rules.engine.action import GmAction
from rules.engine.display.pages import Atlas, Button, Land
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.steps.buttons import button
from rules.features.maps.actions import GoToMap
from rules.features.travel import journey, places, world_map
from rules.features.travel.actions import Detour, DropRoute, March, Travel
from rules.features.travel.atlas_editor import MarkPlace, PaintAtlas
from rules.features.travel.hooks import TravelHooks
from rules.features.travel.world_map import SEEN, UNKNOWN, Realm


def atlas(sight: AnySight) -> Atlas | None:
    land = sight.record(Realm)
    if land is None:
        return None
    used = set("".join(land.rows))
    legend = {}
    for symbol, ground in sight.hooks(TravelHooks).terrains.items():
        if symbol in used:
            hours = clock.show_span(journey.minutes_to_enter(sight, ground))
            about = joined(hours, say("travel-by-boat") if ground.needs_boat else "")
            legend[symbol] = Land(ground.name, ground.look, "" if symbol == UNKNOWN else about)
    names = {p.cell: say("travel-secret-place", name=p.name) if p.hidden else p.name for p in land.places}
    marched = say(
        "travel-marched", hours=land.marched // clock.HOUR, most=sight.hooks(TravelHooks).march // clock.HOUR
    )
    note = dotted(
        clock.show_moment(sight.scene.clock),
        world_map.where(sight, land.party),
        marched if land.marched else "",
    )
    flags = land.seen if sight.viewer.knows_secrets else ()
    unseen = frozenset(
        Cell(x, y) for y, row in enumerate(flags) for x, flag in enumerate(row) if flag != SEEN
    )
    return Atlas(say("travel-atlas"), land.rows, legend, land.party, names, unseen, land.route, note)


def whereabouts(sight: AnySight) -> Value:
    land = sight.record(Realm)
    return world_map.where(sight, land.party) if land else ""


def atlas_buttons(sight: AnySight) -> Iterator[Button]:
    viewer, hooks, land = sight.viewer, sight.hooks(TravelHooks), world_map.of(sight)
    if not sight.in_fight and any(viewer.controls(hero.id) for hero in hooks.party(sight)):
        evening, marching = journey.is_evening(sight), bool(land.route) and hooks.is_leader(sight)
        if marching:
            yield button(March, goal=land.route[-1].label, primary=not evening)
        yield button(Travel, primary=not (evening or land.route))
        if viewer.gm or not issubclass(hooks.camp_action, GmAction):
            yield button(hooks.camp_action, primary=evening)
        if land.route:
            yield button(Detour)
            yield button(DropRoute)
    if viewer.knows_secrets:
        if not sight.in_fight and (saved := places.map_to_enter(sight)):
            yield button(GoToMap, say("place-enter", map=saved.name), encounter=saved.id)
        yield button(PaintAtlas, say("travel-draw"))
        yield button(MarkPlace, say("place-new"))
