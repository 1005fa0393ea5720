"""Outside a fight, players gain nothing without end while the clock stands still."""

import random

import pytest

from rules.engine.gear import heaps
from rules.engine.scene import clock
from rules.farlands.presets import TRADES
from rules.features.trade import shops
from rules.trepet.character import body, numbers
from rules.trepet.gear.items import Gear
from tests.rules.farlands import duel
from tests.rules.farlands import road as farlands_road
from tests.rules.loops import Search
from tests.rules.trepet import arena
from tests.rules.trepet import road as trepet_road


def trading(game):
    """Opens a shop with the whole list, and puts money and goods into the stash."""
    game.dice.random = random.Random(1)
    rope = game.ruleset.items["rope"].but(id="stashed", count=5)
    game.arrange(lambda play: heaps.add(play, heaps.stash(play), rope, money=101))
    (shop,) = shops.known(game.act("shop", name="Лавка").sight())
    return game.act("stock", shop=shop.id, goods="all").act("edit_shop", shop=shop.id, field="open")


def trepet():
    def drained(hero):
        states = {"will": 9, "hunger": 5, "thirst": 5, "stress": 6, "hygiene": 7, "joy": 4}
        return hero.but(wounds={"torso": 3, "left_arm": 2}, mana=min(hero.mana, 2), states=states, points={})

    def gauges(sight, hero):
        step = sight.options.points_per_level
        states = {
            key: (body.state_level(sight, hero, key) * step + hero.points.get(key, 0))
            * (1 if key in ("joy", "will") else -1)
            for key in sight.book.states
        }
        return states | {
            "healing": -sum(hero.wounds.values()),
            "mana": hero.mana,
            "tokens": hero.will_tokens,
            "rerolls": hero.experience + hero.personal_rerolls + hero.item_rerolls,
            "repairs": -sum(item.wear - 1 for item in hero.items),
            "slots": numbers.granted(sight, hero, "load").total,
        }

    rules, habits = arena.RULES, {"loved": ("sweet",), "calming": (arena.WALKER.name,)}
    tools = [key for key, item in rules.items.items() if item.category == "tool" and item.weight < 2]
    materials = dict.fromkeys(("herbs", "water", "fibre", "iron", "charcoal", "cloth", "meat", "grain"), 4)
    things = ("healing_draught", "mana_draught", "bandage", "honey_cake", "soap", "amulet", "ember", "barbs")
    hero = drained(arena.WALKER).but(money=500, experience=9, recipes=tuple(rules.book.recipes))
    hero = hero.but(habits=hero.habits.but(**habits))
    crafter = hero.but(items=trepet_road.packed(**dict.fromkeys(tools, 1), **materials))
    game = trepet_road.Road(crafter, land=["~."], backpack_litres=200)
    gear = (arena.item("sword", wear=2), *trepet_road.packed(mule=1, **dict.fromkeys(things, 6)))
    game.add(hero.but(name=arena.ALCHEMIST.name, items=gear), "B1")
    return Search(trading(game.act("font", cell="B2", mana=5)), gauges, drained)


def farlands():
    def drained(hero):
        items = tuple(item.but(wear=1) if item.durability else item for item in hero.items)
        return hero.but(health=4, mana=min(hero.mana, 3), items=items)

    def gauges(sight, hero):
        return {
            "healing": hero.health,
            "mana": hero.mana,
            "points": sum(hero.points.values()),
            "repairs": -sum(item.wear for item in hero.items),
            "slots": hero.slots,
            "portions": sum(sum(item.portions.values()) for item in hero.items),
            # A long job, or one done in the hours that a companion has worked, is paid for.
            "time": -hero.busy - hero.worked,
        }

    rules = duel.RULES
    tools = [key for key, item in rules.items.items() if item.tool]
    materials = {key: 6 for item in rules.items.values() for key in item.materials}
    remedies = {k: 6 for k, i in rules.items.items() if i.potion or i.first_aid or i.food or i.remedy}
    skills = dict.fromkeys((key for key in rules.book.checks if key in TRADES), 3)
    bran, vesna = rules.heroes["bran"], rules.heroes["vesna"]
    workshop = farlands_road.pack(**dict.fromkeys(tools, 1) | materials)
    smith = bran.but(items=(*bran.items[:4], *workshop), skills=bran.skills | skills, money=500)
    healer = vesna.but(items=(*vesna.items, *farlands_road.pack(**remedies)), money=500)
    game = farlands_road.Road(drained(smith), drained(healer))
    game.add(rules.bestiary["wolf"].but(dead=True, health=0), "C6")
    return Search(trading(game.act("camp")), gauges, drained)


@pytest.mark.parametrize(
    ("setting", "played"),
    [
        (trepet, {"buy", "sell", "craft", "use", "care", "mana", "check", "equip", "take", "draw_mana"}),
        (farlands, {"buy", "sell", "craft", "repair", "salvage", "invoke", "treat", "use", "chore", "skin"}),
    ],
)
def test_no_loop_gains_anything_while_the_clock_stands_still(setting, played):
    search = setting()
    assert search.loops() == {}
    assert search.played >= played


def test_the_search_finds_planted_loops(monkeypatch):
    monkeypatch.setattr(clock, "spend", lambda play, minutes: None)
    monkeypatch.setattr(Gear, "most_worth", None)
    found = trepet().loops(only=("mana", "craft"))
    assert ("mana" in found["mana",], "money" in found["craft",]) == (True, True)
