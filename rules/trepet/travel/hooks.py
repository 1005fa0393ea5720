"""A journey by the book: hours and points for each cell entered, and how far the eyes reach."""

from collections.abc import Mapping

from rules.engine.language.phrases import Sum, Text, say
from rules.engine.scene.clock import HOUR
from rules.engine.state.grid import Cell
from rules.engine.state.modifiers import modified
from rules.features.travel.hooks import TravelHooks, View
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, numbers, traits
from rules.trepet.character.conditions import speaks_for_party
from rules.trepet.character.heroes import is_leader, party
from rules.trepet.gear import transfers
from rules.trepet.gear.items import Gear
from rules.trepet.requests import triggers
from rules.trepet.state import Fighter
from rules.trepet.survival import care, days, nights, tracks
from rules.trepet.survival.actions import Camp
from rules.trepet.tables import LandRule

_TIRED = 5
#: Each of these levels of Холод or Жара costs a point of Радость.
_EXPOSURES = (5, 7, 9)
#: By a terrain's `view`: the number that modifiers change, and the radius before them.
_VIEWS: Mapping[View, tuple[str, int]] = {
    "open": ("view", 3),
    "rough": ("rough_view", 0),
    "dark": ("night_view", 1),
}


class TrepetTravelHooks(TravelHooks):
    camp_action = Camp

    @property
    def terrains(self) -> Mapping[str, LandRule]:
        lands: Mapping[str, LandRule] = self.ruleset.book.lands
        return lands

    def life(self, hero: Fighter) -> str:
        return hero.life

    def is_leader(self, sight: GameSight) -> bool:
        return is_leader(sight)

    def check_speaker(self, sight: GameSight) -> None:
        speaks_for_party(sight)

    def has_boat(self, sight: GameSight) -> bool:
        """Any companion's boat counts, even that of one who has died."""
        things = (item for companion in sight.companions for item in companion.items)
        return any(item.floats and not (item.away or item.site or item.secret) for item in things)

    def is_tired(self, sight: GameSight) -> bool:
        """The most tired sets the pace."""
        return sight.derived(_is_tired)

    def minutes(self, sight: GameSight, terrain: LandRule, *, tired: bool) -> int:
        return max(1, self.march // HOUR // terrain.speed + (1 if tired else -1)) * HOUR

    def wear(self, play: GamePlay, terrain: LandRule) -> None:
        for hero in party(play):
            nights.overtax(play, hero)
            days.wear(play, hero, drift(play, hero, terrain))
            tracks.report_moved(play, hero, terrain.name)

    def camp(self, play: GamePlay) -> None:
        care.camp(play, supplies=True)

    def reach(self, sight: GameSight) -> Mapping[View, int]:
        return {view: max((radius(sight, hero, view) for hero in party(sight)), default=0) for view in _VIEWS}

    def relocate(self, play: GamePlay, start: Cell, cell: Cell) -> None:
        for hero in (creature for creature in play.creatures if creature.hero or creature.side == "party"):
            for depot in (item for item in hero.items if item.depot):
                # Storage stays wherever the party had it last.
                site = depot.site or (start if depot.depot == "storage" and not depot.away else None)
                if site:
                    transfers.update(play, hero, depot.but(site=site, away=site != cell))
                    if depot.away != (site != cell):
                        _tell_of_depot(play, hero, depot, site)

    def discover(self, play: GamePlay, name: Text, cell: Cell) -> None:
        triggers.suggest_award(play, "discovery", say("trepet-matter-discovery", place=name), cell.label)


def _is_tired(sight: GameSight) -> bool:
    return any(_lags(sight, hero) for hero in party(sight))


def _lags(sight: GameSight, hero: Fighter) -> bool:
    is_lame = not all(body.health(sight, hero, leg) for leg in body.parts_of(sight, hero, "leg"))
    return is_lame or body.state_level(sight, hero, "fatigue") >= _TIRED


def radius(sight: GameSight, hero: Fighter, view: View) -> int:
    if not hero.awake or body.banned(sight, hero, "sight"):
        return 0
    number, base = _VIEWS[view]
    return max(view != "dark", numbers.adjusted(sight, hero, number, base).total)


def drift(sight: GameSight, hero: Fighter, ground: LandRule) -> dict[str, int]:
    """The terrain's points, as traits and the other states speed or slow them."""
    level = {key: body.state_level(sight, hero, key) for key in sight.book.states}
    changing = numbers.modifiers(sight, hero)
    points = {key: modified(Sum.of(amount), key, changing).total for key, amount in ground.drift.items()}
    strain = (level["stress"] >= traits.STRAINED) - (level["stress"] <= traits.CALM)
    for key in ("fatigue", "hunger", "thirst"):
        points[key] = max(0, points[key] + strain)
    if max(level["hunger"], level["thirst"]) >= nights.NEEDY:
        points |= {"fatigue": points["fatigue"] + 1, "immunity": 1}
    elif 1 in (level["hunger"], level["thirst"]):
        points["fatigue"] = max(0, points["fatigue"] - 1)
    for key in ("cold", "heat"):
        points["joy"] -= sum(level[key] >= exposure for exposure in _EXPOSURES)
        points["joy"] += level[key] == 1 and points["joy"] < 0
    return points | {"thirst": days.thirstier(sight, hero, points["thirst"])}


def _tell_of_depot(play: GamePlay, hero: Fighter, depot: Gear, site: Cell) -> None:
    confidants = [hero] if depot.is_concealed else []
    with play.privately(*confidants):
        if depot.away:
            play.tell("trepet-depot-near", who=hero, depot=depot.name)
        else:
            play.tell("trepet-depot-left", who=hero, depot=depot.name, cell=site.label)
