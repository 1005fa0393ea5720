"""The world map as the chat and the app show it."""

from collections.abc import Iterator

from rules.engine.display.pages import Atlas, Button, Land
from rules.engine.language.phrases import joined, say
from rules.engine.scene import clock
from rules.trepet.book import GameSight
from rules.trepet.prompts import party
from rules.trepet.survival.actions import PartyAction
from rules.trepet.travel import journey, world_map
from rules.trepet.travel.world_map import UNKNOWN, Realm


def atlas(sight: GameSight) -> Atlas | None:
    land = sight.record(Realm)
    if land is None:
        return None
    used = set("".join(land.rows))
    legend = {
        symbol: Land(
            ground.name,
            ground.look,
            ""
            if symbol == UNKNOWN
            else joined(
                say("trepet-hours-a-cell", hours=journey.hours(sight, ground)),
                say("trepet-by-boat") if ground.needs_boat else "",
            ),
        )
        for symbol, ground in sight.book.lands.items()
        if symbol in used
    }
    places = {
        p.cell: say("trepet-noted", name=p.name, note=say("trepet-secret-place")) if p.hidden else p.name
        for p in land.places
    }
    marched = say("trepet-marched", hours=land.marched // clock.HOUR, most=journey.MARCH // clock.HOUR)
    note = joined(
        clock.show_moment(sight.scene.clock),
        world_map.where(sight, land.party),
        marched if land.marched else "",
        separator=" · ",
    )
    unseen = (
        frozenset(c for c in land.cells() if not land.is_seen(c))
        if sight.viewer.knows_secrets
        else frozenset()
    )
    return Atlas(
        say("trepet-atlas"),
        land.rows,
        legend,
        land.party,
        places,
        unseen,
        land.route,
        note,
        list(_buttons(sight, land)),
    )


def _buttons(sight: GameSight, land: Realm) -> Iterator[Button]:
    viewer = sight.viewer
    if not sight.in_fight and any(viewer.controls(hero.id) for hero in party(sight)):
        evening, marching = journey.is_evening(sight), bool(land.route) and PartyAction.leads(sight)
        if marching:
            yield Button(
                say("trepet-action-march"),
                {"type": "march", "goal": land.route[-1].label},
                primary=not evening,
            )
        yield Button(say("trepet-action-travel"), {"type": "travel"}, primary=not (evening or land.route))
        yield Button(say("trepet-action-camp"), {"type": "camp"}, primary=evening)
        if land.route:
            yield Button(say("trepet-action-halt"), {"type": "halt"})
    if viewer.knows_secrets:
        yield Button(say("trepet-draw"), {"type": "atlas_paint"})
