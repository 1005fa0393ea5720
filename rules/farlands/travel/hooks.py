"""The book has no overland travel, so the pace is ours. It follows the book's Speed of the slowest hero."""

from collections.abc import Mapping

from rules.engine.language.phrases import Refusal
from rules.engine.scene.clock import HOUR
from rules.engine.state.grid import Cell
from rules.engine.state.optics import BLIND
from rules.farlands.book import LandRule
from rules.farlands.camp import night, sites
from rules.farlands.camp.gm_actions import MakeCamp, camp_on, plenty_here
from rules.farlands.character.profile import Profile
from rules.farlands.state import GamePlay, GameSight
from rules.features.travel.hooks import TravelHooks, View

#: The Speed of a new hero, at which a terrain's `speed` holds.
_USUAL_SPEED = 16
#: One who is slower, or cannot walk, is helped along at this Speed.
_CARRIED = 8
_ROUNDED_TO = 10


class FarlandsTravelHooks(TravelHooks):
    march = 8 * HOUR
    camp_action = MakeCamp

    @property
    def terrains(self) -> Mapping[str, LandRule]:
        lands: Mapping[str, LandRule] = self.ruleset.book.lands
        return lands

    def check_speaker(self, sight: GameSight) -> None:
        own = [creature for creature in sight.creatures if sight.viewer.controls(creature.id)]
        if all(map(self.ruleset.is_out, own)):
            raise Refusal("travel-has-no-say", who=own[0].name)

    def minutes(self, sight: GameSight, terrain: LandRule, *, tired: bool) -> int:
        # Rounded down, so that a day's march holds as many cells as the Speed allows.
        minutes = self.march * _USUAL_SPEED // (terrain.speed * sight.derived(_slowest))
        return max(_ROUNDED_TO, minutes - minutes % _ROUNDED_TO)

    def camp(self, play: GamePlay) -> None:
        """All share the watch. One who travels alone sleeps instead."""
        if sites.camp_of(play) is None:
            able = tuple(c.id for c in sites.party(play) if Profile(play, c).can_act)
            play.keep(camp_on(play, plenty_here(play)).but(watches=able if len(able) > 1 else ()))
        night.resolve(play)

    def reach(self, sight: GameSight) -> Mapping[View, int]:
        seeing = [hero for hero in self.party(sight) if sight.eyes(hero) != BLIND]
        if not seeing:
            return {"open": 0, "rough": 0, "dark": 0}
        return {"open": 2, "rough": 1, "dark": int(any(hero.night_vision for hero in seeing))}

    def relocate(self, play: GamePlay, start: Cell, cell: Cell) -> None:
        """The camp and the roof stay behind."""
        if cell == start:
            return
        if camp := sites.camp_of(play):
            play.discard(camp)
        if (site := sites.site_of(play)).roof != "none":
            play.keep(site.but(roof="none"))


def _slowest(sight: GameSight) -> int:
    heroes = (Profile(sight, c) for c in sites.party(sight) if c.hero)
    speeds = (_CARRIED if sight.ruleset.is_out(hero.fighter) else hero.speed.total for hero in heroes)
    return max(_CARRIED, min(speeds, default=_USUAL_SPEED))
