"""Ammunition, and the hybrid weapons that are thrown."""

from rules.engine.gear import heaps
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.phrases import Phrase, say
from rules.engine.referee.permits import is_waived_now
from rules.engine.state.facts import Element
from rules.engine.state.grid import Cell
from rules.engine.state.items import MOST_ITEMS, replaced
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.gear import containers
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter


def _carried(fighter: Fighter, weapon: Gear) -> list[Gear]:
    ammunition = (item for item in fighter.items if item.category == "ammunition" and not item.is_concealed)
    return [item for item in ammunition if weapon.shoots in (item.key, item.form)]


def _at_hand(sight: GameSight, fighter: Fighter, weapon: Gear) -> list[Gear]:
    return [item for item in _carried(fighter, weapon) if not containers.out_of_reach(sight, fighter, item)]


def shots(sight: GameSight, fighter: Fighter, weapon: Gear | None) -> int:
    """How many targets the weapon can strike now."""
    if not (weapon and weapon.shoots) or is_waived_now(sight, fighter, "supply"):
        return MOST_ITEMS
    return sum(item.count for item in _at_hand(sight, fighter, weapon))


def elements(sight: GameSight, fighter: Fighter, weapon: Gear) -> tuple[Element, ...]:
    """The elements of the ammunition that the weapon shoots next."""
    stacks = _at_hand(sight, fighter, weapon) if weapon.shoots else []
    return stacks[0].elements if stacks else ()


def shortage(sight: GameSight, fighter: Fighter, weapon: Gear) -> Phrase | None:
    if shots(sight, fighter, weapon):
        return None
    code = "trepet-ammunition-packed" if _carried(fighter, weapon) else "trepet-no-ammunition"
    return say(code, weapon=weapon.name, kind=say(f"trepet-holds-{weapon.shoots}")).waivable("supply")


def shoot(play: GamePlay, fighter: Fighter, weapon: Gear) -> None:
    fighter = play.fresh(fighter)
    if not (stacks := _at_hand(play, fighter, weapon)):
        return
    spent = stacks[0].but(count=stacks[0].count - 1)
    fighter = play.change(fighter, items=replaced(fighter.items, spent))
    if not _at_hand(play, fighter, weapon):
        with play.secretly(fighter.side != "party"):
            play.tell("trepet-last-shot", who=fighter, item=spent.name)


def throw(play: GamePlay, fighter: Fighter, weapon: Gear, cell: Cell) -> None:
    heaps.leave(play, cell, play.hooks(ItemHooks).remove_item(play, fighter, weapon, 1))
    play.tell("trepet-thrown", who=fighter, item=weapon.name, cell=cell.label)
