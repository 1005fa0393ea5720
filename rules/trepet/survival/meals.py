"""Heroes eat and drink by themselves, from what the party carries."""

from functools import partial

from rules.engine.gear import supplies
from rules.engine.gear.supplies import Supply
from rules.features.travel import world_map
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.character.heroes import party
from rules.trepet.gear import containers
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter
from rules.trepet.survival import care, tracks

#: For each need: the routine that meets it, and what is lacking if nothing does.
_NEEDS = {"hunger": ("meal", "food"), "thirst": ("drink", "water")}
_MOST_HELPINGS = 8


def serve(play: GamePlay, *, lodged: bool = False, daily: bool = False) -> None:
    """Brings each hero's needs back to their starting levels, a helping each in turn.

    A helpless hero is fed by any companion who is awake. Only a `daily` meal is missed aloud.
    """
    for need, (routine, lacking) in _NEEDS.items():
        for _ in range(_MOST_HELPINGS):
            wanting = [hero for hero in party(play) if _wants(play, hero, need)]
            unserved = [hero for hero in wanting if not _help(play, hero, routine, lodged)]
            if len(unserved) == len(wanting):
                break
        for hero in unserved if daily else ():
            supplies.lack(play, hero, lacking)


def _wants(sight: GameSight, hero: Fighter, need: str) -> bool:
    return body.state_level(sight, hero, need) > sight.book.states[need].start


def _help(play: GamePlay, hero: Fighter, routine: str, lodged: bool) -> bool:
    """Gives the hero one helping, if there is any."""
    if not (lodged or hero.awake or any(companion.awake for companion in play.companions)):
        return False
    if lodged or (routine == "drink" and world_map.is_by_water(play)):
        tracks.undergo(play, hero, routine)
        return True
    fare = supplies.at_hand(play, hero, partial(_serves, routine))
    stock = [supply for supply in fare if not _is_far_away(supply)]
    if stock:
        supply = min(stock, key=partial(_fanciness, hero))
        supplies.use(play, hero, supply)
        care.take(play, hero, supply.item)
    return bool(stock)


def _serves(routine: str, item: Gear) -> bool:
    return item.category == "provisions" and routine in item.routines


def _is_far_away(supply: Supply) -> bool:
    return isinstance(supply.owner, Fighter) and bool(containers.far_away(supply.owner, supply.item))


def _fanciness(hero: Fighter, supply: Supply) -> tuple[bool, bool, int, bool]:
    """Plain fare goes first: a treat is its owner's to choose the moment for."""
    item, liked = supply.item, care.liking(hero, supply.item)
    return liked == "hated", bool(item.shifts or item.grants), supply.distance, bool(liked)
