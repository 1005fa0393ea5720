"""Eating, drinking, medicine, and a night in camp."""

from collections import Counter
from functools import partial

from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene import clock
from rules.engine.scene.clock import DAY, HOUR
from rules.features.requests import gm_requests
from rules.features.travel import world_map
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.character.heroes import party
from rules.trepet.gear import containers, transfers
from rules.trepet.gear.items import Gear
from rules.trepet.origin import library
from rules.trepet.state import Fighter
from rules.trepet.survival import tracks

NIGHT = 8 * HOUR
_MORNING = 8 * HOUR
_NEEDS = {"hunger": "meal", "thirst": "drink"}
_MOST_HELPINGS = 8


def liking(fighter: Fighter, item: Gear) -> str:
    """`loved`, `hated` or nothing. One hated taste spoils a dish."""
    if set(item.tastes) & set(fighter.habits.hated):
        return "hated"
    return "loved" if set(item.tastes) & set(fighter.habits.loved) else ""


def liking_name(sight: GameSight, fighter: Fighter, item: Gear) -> Value:
    liked = liking(fighter, item)
    return sight.book.routines[liked].name if liked else ""


def take(play: GamePlay, fighter: Fighter, item: Gear) -> dict[str, int]:
    """Apply what an item does to states and traits. Gives the points."""
    points = Counter(item.shifts)
    for routine in filter(None, (*item.routines, liking(fighter, item))):
        points.update(tracks.undergo(play, fighter, routine))
    tracks.add(play, fighter, item.shifts)
    if item.grants:
        library.give(play, fighter, item.grants)
    return dict(points)


def night_from(moment: int) -> int:
    """Minutes until the morning, and a full night at the least."""
    return max(NIGHT, (_MORNING - moment - 1) % DAY + 1)


def camp(play: GamePlay, supplies: bool) -> None:
    minutes, before = night_from(play.scene.clock), party(play)
    play.tell("trepet-camped", until=clock.show_moment(play.scene.clock + minutes))
    gm_requests.close(play, *gm_requests.waiting(play, "camp"))
    supper = {hero.id: _dine(play, hero) if supplies else [] for hero in before}
    clock.advance(play, minutes)
    for hero in before:
        if not play.fresh(hero).alive:
            continue
        tracks.undergo(play, hero, "sleep")
        breakfast = _dine(play, hero) if supplies else []
        eaten = Counter(item.name for item in (*supper[hero.id], *breakfast))
        parts: list[Value] = [tracks.changes(play, hero, play.fresh(hero)) or say("trepet-unchanged")]
        if eaten:
            meals = joined(*(say("item-counted", name=name, count=count) for name, count in eaten.items()))
            parts.append(say("trepet-consumed", items=meals))
        changes = joined(*parts, separator="; ")
        play.tell("trepet-states-moved", who=hero, cause=say("trepet-morning"), changes=changes)


def _fanciness(hero: Fighter, item: Gear) -> tuple[bool, bool, bool]:
    """Plain fare goes first: a treat is its owner's to choose the moment for."""
    liked = liking(hero, item)
    return liked == "hated", bool(item.shifts or item.grants), bool(liked)


def _dine(play: GamePlay, hero: Fighter) -> list[Gear]:
    """Eat and drink one's own supplies until both needs are back at their starting levels."""
    eaten: list[Gear] = []
    for state, routine in _NEEDS.items():
        for _ in range(_MOST_HELPINGS):
            hero = play.fresh(hero)
            if not hero.awake or body.state_level(play, hero, state) <= play.book.states[state].start:
                break
            if routine == "drink" and world_map.is_by_water(play):
                tracks.undergo(play, hero, routine)
                continue
            stock = [
                item
                for item in containers.at_hand(play, hero)
                if routine in item.routines and item.category == "provisions" and not item.secret
            ]
            if not stock:
                break
            item = min(stock, key=partial(_fanciness, hero))
            transfers.spend(play, hero, item)
            take(play, hero, item)
            eaten.append(item)
    return eaten
