"""Choosing a route, following it and breaking it off."""

from collections.abc import Mapping
from functools import partial
from itertools import chain, pairwise
from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import Action, Condition, CreatureAction, Steps
from rules.engine.combat.routes import Route
from rules.engine.language.phrases import Refusal, Value, dotted, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.grid import STRAIGHT, Cell
from rules.engine.steps.choices import Asking, Forbidden, Irrelevant, Option, Promised, Step
from rules.engine.steps.conditions import between_fights
from rules.engine.steps.prompts import keyed_options
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest
from rules.features.travel import journey, places, ways, world_map
from rules.features.travel.estimate import Pace
from rules.features.travel.hooks import TravelHooks
from rules.features.travel.journey import Stretch
from rules.features.travel.route_preview import RoutePreview

MOST_WAYPOINTS = 8
_STRETCH = "`cell`; `day`, until the evening; `whole`, with camps; or `plan`, which only marks the route."


def _speaks_for_party(sight: AnySight) -> None:
    if not sight.viewer.gm:
        CreatureAction.check_viewer(sight)
        sight.hooks(TravelHooks).check_speaker(sight)


class PartyAction(Action):
    """What the whole party does between fights."""

    shelf = "world"
    in_play = True
    takes_long = True
    conditions: ClassVar[tuple[Condition, ...]] = (_speaks_for_party, between_fights)


class Travel(PartyAction, type="travel"):
    """Pick a destination on the world map, see what the way would cost, and set out or propose it."""

    cell: str
    way: Literal["quick", "known"] | None = Field(
        None, description="Asked if the quickest way is through unexplored cells, and another avoids them."
    )
    stretch: Stretch | Literal["plan"] | None = Field(None, description=_STRETCH)

    icon = "route"
    moments = ("road",)
    menu = "gm"
    commands = ("travel",)

    def steps(self, sight: AnySight) -> Steps:
        _ready(sight)
        land = ways.charted(sight)
        found, pace = ways.starting_at(sight, land.party, journey.has_boat(sight)), Pace(sight, land)
        if len(found) == 1:
            raise _needs_boat(next(cell for cell in land.party.around(STRAIGHT) if land.holds(cell)))
        # A press walks these steps several times, and a large map has over a thousand cells.
        options = Promised(
            partial(sight.at_length, _destinations, partial(_destinations, sight, pace, found))
        )
        cell = land.cell(
            (yield Step("cell", say("travel-ask-destination"), options, "cell", surface="atlas"))
        )
        if cell == land.party:
            raise Refusal("travel-already-there")
        route = yield from _ask_way(sight, pace, _leg(sight, land.party, cell))
        return (yield from _set_out(sight, route, (), _leads(sight), planning=True))


def _destinations(sight: AnySight, pace: Pace, found: Mapping[Cell, Route]) -> list[Option]:
    start = ways.charted(sight).party
    names = {place.cell: place.name for place in world_map.of(sight).places}
    estimates, options = {start: pace.at_start}, []
    for cell, way in sorted(found.items(), key=lambda entry: entry[1].cost)[1:]:
        before = (start, *way.cells)[-2]
        estimates[cell] = pace.further(estimates[before], cell)
        hint = pace.span(estimates[cell])
        options.append(Option(cell.label, cell.label, hint, via=before.label))
        if cell in names:
            options.append(Option(cell.label, names[cell], hint, via=before.label, featured=True))
    return options


def _ask_way(sight: AnySight, pace: Pace, usual: tuple[Cell, ...]) -> Asking[tuple[Cell, ...]]:
    if not (routes := ways.choices(sight, usual)):
        return usual
    options = []
    for key, route in routes.items():
        unexplored = ways.unexplored(sight, route)
        guessed = say("travel-unexplored", cells=unexplored) if unexplored else ""
        options.append(Option(key, say(f"travel-way-{key}"), dotted(pace.along(route), guessed), (key,)))
    default = "known" if routes["known"] == usual else "quick"
    return routes[(yield Step("way", say("travel-ask-way"), options, default=default))]


def _leg(sight: AnySight, start: Cell, goal: Cell) -> tuple[Cell, ...]:
    afloat = journey.has_boat(sight)
    if world_map.ground(sight, world_map.of(sight), goal).needs_boat and not afloat:
        raise _needs_boat(goal)
    if way := ways.starting_at(sight, start, afloat).get(goal):
        return way.cells
    if goal in ways.starting_at(sight, start, afloat=True):
        raise _needs_boat(goal)
    raise Refusal("travel-journey-too-long", hours=ways.LONGEST_HOURS)


class Detour(PartyAction, type="via"):
    """Lead the marked route through one more cell, after those that were chosen before."""

    cell: str
    stretch: Stretch | Literal["plan"] | None = Field(None, description=_STRETCH)

    icon = "waypoints"
    menu = "page"
    commands = ("via",)

    def steps(self, sight: AnySight) -> Steps:
        goal, land = _route(sight)[-1], _ready(sight)
        if len(land.waypoints) >= MOST_WAYPOINTS:
            raise Refusal("travel-too-many-waypoints", limit=MOST_WAYPOINTS)
        options = [Option(place.cell.label, place.name, featured=True) for place in land.places]
        ask = Step("cell", say("travel-ask-waypoint"), options, "cell", anywhere=True, surface="atlas")
        cell = land.cell((yield ask))
        if cell in (land.party, goal, *land.waypoints):
            raise Refusal("travel-waypoint-taken", cell=cell.label)
        waypoints = (*land.waypoints, cell)
        legs = (_leg(sight, start, end) for start, end in pairwise((land.party, *waypoints, goal)))
        route = tuple(chain.from_iterable(legs))
        if ways.minutes(sight, route) > ways.LONGEST_HOURS * clock.HOUR:
            raise Refusal("travel-journey-too-long", hours=ways.LONGEST_HOURS)
        return (yield from _set_out(sight, route, waypoints, _leads(sight), planning=True))


def _leads(sight: AnySight) -> bool:
    return sight.hooks(TravelHooks).is_leader(sight)


def _needs_boat(cell: Cell) -> Refusal:
    return Refusal("travel-needs-boat", cell=cell.label).waivable("supply")


def _need_leader(sight: AnySight) -> None:
    if not _leads(sight):
        raise Forbidden("gm-only")


class March(PartyAction, type="march"):
    """Go on along the marked route."""

    goal: str | None = Field(None, description="The route's last cell. If that has changed, it is refused.")
    stretch: Stretch | None = Field(None, description=_STRETCH)

    icon = "footprints"
    menu = "page"
    conditions = (*PartyAction.conditions, _need_leader)

    def steps(self, sight: AnySight) -> Steps:
        # The offer is drawn after every change, so the route is played out only past this step.
        goal = _route(sight)[-1]
        yield Step("goal", say("travel-ask-destination"), [Option(goal.label, world_map.where(sight, goal))])
        return (yield from _go_on(sight))


class DropRoute(PartyAction, type="halt"):
    """Give up the marked route. The party stays where it is."""

    icon = "octagon-x"
    menu = "page"

    def steps(self, sight: AnySight) -> Steps:
        _route(sight)
        yield from ()
        return _drop_route


def _drop_route(play: AnyPlay) -> None:
    land = journey.set_route(play, ())
    play.tell("travel-route-dropped", where=world_map.where(play, land.party))


def judge(sight: AnySight, request: GmRequest) -> Steps:
    """The GM's decision on a route that a player has proposed."""
    verdicts = keyed_options("travel-verdict", ("yes", "no"))
    if (yield Step("verdict", request.prompt, verdicts)) == "no":
        return _drop_route
    return (yield from _go_on(sight))


class AllowRoute(Decision, type="allow_route"):
    """Set the party going on the route that a player has proposed, or turn that down."""

    request: str
    verdict: Literal["yes", "no"]
    stretch: Stretch | None = Field(None, description=_STRETCH)

    icon = "route"
    takes_long = True

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        return judge(sight, request)


def _go_on(sight: AnySight) -> Steps:
    land = _ready(sight)
    return (yield from _set_out(sight, _route(sight), land.waypoints, leads=True, planning=False))


def _route(sight: AnySight) -> tuple[Cell, ...]:
    if not (route := world_map.of(sight).route):
        raise Irrelevant("travel-no-route")
    return route


def _ready(sight: AnySight) -> world_map.Realm:
    between_fights(sight)
    land = world_map.of(sight)
    heroes = sight.hooks(TravelHooks).party(sight)
    if all(sight.ruleset.is_out(hero) and not is_waived(hero, "status") for hero in heroes):
        raise Refusal("travel-nobody-walks").waivable("status")
    return land


def _ask_stretch(
    sight: AnySight, route: tuple[Cell, ...], heading: Value, leads: bool, planning: bool
) -> Step:
    ahead = RoutePreview(sight, route)
    whole, longest = ahead.outcome("whole"), ahead.minutes("whole")
    camps = ahead.minutes("day") != longest
    guessed = any(world_map.of(sight).rows[cell.y][cell.x] == world_map.UNKNOWN for cell in route)
    notes = (
        say("travel-route-breaks", cell=ahead.stop.label) if ahead.stop != route[-1] else "",
        say("travel-with-camps") if camps else "",
        say("travel-route-guessed") if guessed else "",
        *ahead.left_behind,
    )
    options = []
    for key in ahead.stages if leads else ():
        minutes = ahead.minutes(key)
        outcome = whole if key == "whole" else ahead.outcome(key)
        options.append(
            Option(
                key,
                say(f"travel-stretch-{key}"),
                clock.show_span(minutes),
                (key,),
                refusal=say("travel-time-to-camp") if key == "day" and camps and not minutes else None,
                # A stretch that is as long as the whole way needs no button of its own.
                unlisted=key != "whole" and minutes in (0, longest),
                risky=outcome.risky,
                warning=outcome.text if outcome.risky else "",
            )
        )
    if planning:
        label = say("travel-stretch-plan" if leads else "travel-propose")
        options.append(Option("plan", label, risky=whole.risky and not leads))
    return Step("stretch", joined(heading, whole.text, *notes, separator="\n"), options)


def _set_out(
    sight: AnySight, route: tuple[Cell, ...], waypoints: tuple[Cell, ...], leads: bool, planning: bool
) -> Steps:
    heading: Value = say("travel-route", goal=world_map.where(sight, route[-1]), cells=len(route))
    if waypoints:
        heading = dotted(heading, say("travel-through", cells=joined(*(cell.label for cell in waypoints))))
    ask = partial(_ask_stretch, sight, route, heading, leads, planning)
    stretch = yield sight.at_length((_ask_stretch, route, waypoints, leads, planning), ask)

    def change(play: AnyPlay) -> None:
        play.keep(world_map.of(play).but(route=route, waypoints=waypoints))
        if stretch != "plan":
            list(journey.walk(play, route, stretch))
            places.stop(play)
            return
        if leads:
            play.tell("travel-route-marked", route=heading)
            gm_requests.close(play, *gm_requests.waiting(play, journey.TOPIC))
        else:
            own = (c for c in play.creatures if c.id in play.viewer.creatures and not c.hidden)
            speaker = max(own, key=lambda creature: creature.hero, default=None)
            play.tell("travel-route-proposed", who=speaker or say("travel-somebody"), route=heading)
            gm_requests.file(play, journey.TOPIC, None, say("travel-matter-route", route=heading))

    return change
