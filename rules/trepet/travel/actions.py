"""Choosing a route, following it and breaking it off."""

from typing import Literal

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock
from rules.engine.state.grid import STRAIGHT, Cell
from rules.engine.steps.choices import Forbidden, Irrelevant, Option, Step
from rules.engine.steps.conditions import between_fights
from rules.features.requests import gm_requests
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import PartyAction
from rules.trepet.character.heroes import is_leader, party
from rules.trepet.requests.actions import agrees
from rules.trepet.survival import preview
from rules.trepet.travel import journey, world_map
from rules.trepet.travel.estimate import Estimate
from rules.trepet.travel.journey import Stretch

_STRETCH = "`cell`; `day`, until the evening; `whole`, with camps; or `plan`, which only marks the route."


class Travel(PartyAction, type="travel"):
    """Pick a destination on the world map, see what the way would cost, and set out or propose it."""

    cell: str
    stretch: Stretch | Literal["plan"] | None = Field(None, description=_STRETCH)

    icon = "route"
    menu = "gm"
    commands = ("travel",)

    def steps(self, sight: GameSight) -> Steps:
        land = _ready(sight)
        # Everyone sees the marked route, so even the GM's must not bend round what is unexplored.
        charted = land.known_to(frozenset())
        ways = journey.ways(sight, charted, journey.has_boat(sight))
        estimates, options = {land.party: Estimate.at_start(sight, land.marched)}, []
        for cell, way in sorted(ways.items(), key=lambda entry: entry[1].cost)[1:]:
            before = (land.party, *way.cells)[-2]
            estimates[cell] = estimates[before].further(sight.book.lands[land.rows[cell.y][cell.x]])
            hint = estimates[cell].span
            options.append(Option(cell.label, cell.label, hint, via=before.label))
            if place := land.place(cell):
                options.append(Option(cell.label, place.name, hint, via=before.label, featured=True))
        if not options:
            raise _needs_boat(next(cell for cell in land.party.around(STRAIGHT) if land.holds(cell)))
        label = yield Step("cell", say("trepet-ask-destination"), options, "cell", surface="atlas")
        cell = land.cell(label)
        if cell == land.party:
            raise Refusal("trepet-already-there")
        if world_map.ground(sight, land, cell).needs_boat and not journey.has_boat(sight):
            raise _needs_boat(cell)
        if cell not in ways:
            if cell in journey.ways(sight, charted, afloat=True):
                raise _needs_boat(cell)
            raise Refusal("trepet-journey-too-long", hours=journey.LONGEST_HOURS)
        return (yield from _set_out(sight, ways[cell].cells, is_leader(sight), planning=True))


def _needs_boat(cell: Cell) -> Refusal:
    return Refusal("trepet-needs-boat", cell=cell.label).waivable("supply")


def _need_leader(sight: GameSight) -> None:
    if not is_leader(sight):
        raise Forbidden("gm-only")


class March(PartyAction, type="march"):
    """Go on along the marked route."""

    goal: str | None = Field(None, description="The route's last cell. If that has changed, it is refused.")
    stretch: Stretch | None = Field(None, description=_STRETCH)

    icon = "footprints"
    menu = "page"
    conditions = (*PartyAction.conditions, _need_leader)

    def steps(self, sight: GameSight) -> Steps:
        # The offer is drawn after every change, so the route is played out only past this step.
        goal = _route(sight)[-1]
        yield Step("goal", say("trepet-ask-destination"), [Option(goal.label, world_map.where(sight, goal))])
        return (yield from _go_on(sight))


class Halt(PartyAction, type="halt"):
    """Give up the marked route. The party stays where it is."""

    icon = "octagon-x"
    menu = "page"

    def steps(self, sight: GameSight) -> Steps:
        _route(sight)
        yield from ()
        return _halt


def _halt(play: GamePlay) -> None:
    land = journey.set_route(play, ())
    play.tell("trepet-route-dropped", where=world_map.where(play, land.party))


def judge(sight: GameSight, request: GmRequest) -> Steps:
    """The GM's decision on a route that a player has proposed."""
    if not (yield from agrees(request)):
        return _halt
    return (yield from _go_on(sight))


def _go_on(sight: GameSight) -> Steps:
    _ready(sight)
    return (yield from _set_out(sight, _route(sight), leads=True, planning=False))


def _route(sight: GameSight) -> tuple[Cell, ...]:
    if not (route := world_map.of(sight).route):
        raise Irrelevant("trepet-no-route")
    return route


def _ready(sight: GameSight) -> world_map.Realm:
    between_fights(sight)
    land = world_map.of(sight)
    if not any(hero.awake or is_waived(hero, "status") for hero in party(sight)):
        raise Refusal("trepet-nobody-walks").waivable("status")
    return land


def _set_out(sight: GameSight, route: tuple[Cell, ...], leads: bool, planning: bool) -> Steps:
    def ahead(stretch: Stretch) -> preview.Preview:
        return preview.of(sight, lambda play: journey.walk(play, route, stretch))

    whole, goal = ahead("whole"), world_map.where(sight, route[-1])
    today = ahead("day")
    camps = today.minutes != whole.minutes
    guessed = any(world_map.of(sight).rows[cell.y][cell.x] == world_map.UNKNOWN for cell in route)
    heading = say("trepet-route", goal=goal, cells=len(route))
    stop = world_map.of(whole.after).party
    notes = (
        say("trepet-route-breaks", cell=stop.label) if stop != route[-1] else "",
        say("trepet-with-camps") if camps else "",
        say("trepet-route-guessed") if guessed else "",
        *journey.left_behind(sight, whole.after),
    )
    options = []
    if leads:
        for key, way in {"day": today, "whole": whole, "cell": ahead("cell")}.items():
            is_late = key == "day" and camps and not way.minutes
            options.append(
                Option(
                    key,
                    say(f"trepet-stretch-{key}"),
                    clock.show_span(way.minutes),
                    (key,),
                    refusal=say("trepet-time-to-camp") if is_late else None,
                    # A stretch that is as long as the whole way needs no button of its own.
                    unlisted=key != "whole" and way.minutes in (0, whole.minutes),
                    risky=way.risky,
                    warning=way.text if way.risky else "",
                )
            )
    if planning:
        label = say("trepet-stretch-plan" if leads else "trepet-propose")
        options.append(Option("plan", label, risky=whole.risky and not leads))
    stretch = yield Step("stretch", joined(heading, whole.text, *notes, separator="\n"), options)

    def change(play: GamePlay) -> None:
        if stretch != "plan":
            list(journey.walk(play, route, stretch))
            return
        play.keep(world_map.of(play).but(route=route))
        play.tell("trepet-route-marked", route=heading)
        if leads:
            gm_requests.close(play, *gm_requests.waiting(play, "route"))
        else:
            gm_requests.file(play, "route", None, say("trepet-matter-route", route=heading))

    return change
