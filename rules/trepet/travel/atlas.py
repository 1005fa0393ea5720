"""The world map as the chat and the app show it."""

from collections.abc import Iterator

from rules.engine.display.pages import Atlas, Button, Land
from rules.engine.language.phrases import dotted, joined, say
from rules.engine.scene import clock
from rules.engine.steps.buttons import button
from rules.trepet.book import GameSight, noted
from rules.trepet.character.heroes import is_leader, party
from rules.trepet.survival.actions import Camp
from rules.trepet.travel import journey, world_map
from rules.trepet.travel.actions import Halt, March, Travel
from rules.trepet.travel.atlas_editor import PaintAtlas
from rules.trepet.travel.world_map import UNKNOWN, Realm


def atlas(sight: GameSight) -> Atlas | None:
    land = sight.record(Realm)
    if land is None:
        return None
    used = set("".join(land.rows))
    legend = {}
    for symbol, ground in sight.book.lands.items():
        if symbol in used:
            hours = say("trepet-hours-a-cell", hours=journey.hours(sight, ground))
            about = joined(hours, say("trepet-by-boat") if ground.needs_boat else "")
            legend[symbol] = Land(ground.name, ground.look, "" if symbol == UNKNOWN else about)
    places = {p.cell: noted(p.name, say("trepet-secret-place")) if p.hidden else p.name for p in land.places}
    marched = say("trepet-marched", hours=land.marched // clock.HOUR, most=journey.MARCH // clock.HOUR)
    note = dotted(
        clock.show_moment(sight.scene.clock),
        world_map.where(sight, land.party),
        marched if land.marched else "",
    )
    cells = land.cells() if sight.viewer.knows_secrets else []
    unseen = frozenset(cell for cell in cells if not land.is_seen(cell))
    buttons = list(_buttons(sight, land))
    return Atlas(
        say("trepet-atlas"), land.rows, legend, land.party, places, unseen, land.route, note, buttons
    )


def _buttons(sight: GameSight, land: Realm) -> Iterator[Button]:
    viewer = sight.viewer
    if not sight.in_fight and any(viewer.controls(hero.id) for hero in party(sight)):
        evening, marching = journey.is_evening(sight), bool(land.route) and is_leader(sight)
        if marching:
            yield button(March, goal=land.route[-1].label, primary=not evening)
        yield button(Travel, primary=not (evening or land.route))
        yield button(Camp, primary=evening)
        if land.route:
            yield button(Halt)
    if viewer.knows_secrets:
        yield button(PaintAtlas, say("trepet-draw"))
