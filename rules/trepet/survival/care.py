"""Eating, drinking, medicine, and a night in camp."""

from collections import Counter

from rules.engine.language.phrases import Value
from rules.engine.scene import clock
from rules.engine.scene.clock import DAY
from rules.features.requests import gm_requests
from rules.features.travel import interruptions, journey
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.gear.items import Gear
from rules.trepet.origin import library
from rules.trepet.state import Fighter
from rules.trepet.survival import tracks

#: Счастье is a critical state, which no drug gives.
_BOUGHT_JOY = {"joy": 9}


def liking(fighter: Fighter, item: Gear) -> str:
    """`loved`, `hated` or nothing. One hated taste spoils a dish."""
    if set(item.tastes) & set(fighter.habits.hated):
        return "hated"
    return "loved" if set(item.tastes) & set(fighter.habits.loved) else ""


def liking_name(sight: GameSight, fighter: Fighter, item: Gear) -> Value:
    liked = _liking_today(sight, fighter, item)
    return sight.book.routines[liked].name if liked else ""


def _liking_today(sight: GameSight, fighter: Fighter, item: Gear) -> str:
    """A favourite food cheers once a day, and the unconscious taste nothing."""
    liked = liking(fighter, item) if fighter.awake else ""
    return "" if liked == "loved" and fighter.treated_on == sight.scene.clock // DAY else liked


def take(play: GamePlay, fighter: Fighter, item: Gear) -> dict[str, int]:
    """Apply what an item does to states and traits. Gives the points."""
    points, liked = Counter(item.shifts), _liking_today(play, play.fresh(fighter), item)
    if liked == "loved":
        play.change(fighter, treated_on=play.scene.clock // DAY)
    for routine in filter(None, (*item.routines, liked)):
        points.update(tracks.undergo(play, fighter, routine))
    tracks.add(play, fighter, item.shifts, up_to=_BOUGHT_JOY)
    if item.grants:
        library.give(play, fighter, item.grants)
    return dict(points)


def camp(play: GamePlay, supplies: bool) -> None:
    """The whole night passes, or none of it if a hero would not live to see the morning."""
    minutes = journey.camp_minutes(play)
    if interruptions.in_camp(play, minutes):
        return

    def night(play: GamePlay) -> None:
        play.tell("trepet-camped", until=clock.show_moment(play.scene.clock + minutes))
        gm_requests.close(play, *gm_requests.waiting(play, "camp"))
        clock.advance(play, minutes, "camp" if supplies else "fast")

    clock.attempt(play, night)
