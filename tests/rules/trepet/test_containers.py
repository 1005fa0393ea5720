"""Special containers, carriers and storage, the greatest load, and the weather."""

import pytest

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear import heaps
from rules.engine.sight import Viewer
from rules.trepet.combat import pool
from rules.trepet.gear import containers
from tests.rules.trepet.arena import ALCHEMIST, RULES, WALKER, item, read
from tests.rules.trepet.road import Road, packed


def stow(game, name, box):
    return game.do("equip", item=game.gear(game.me, name).id, to=game.gear(game.me, box).id)


def turns_to_reach(game, name):
    return len(containers.layers(game.hero, game.gear(game.me, name)))


@pytest.mark.parametrize(
    ("box", "thing", "turns", "dry"),
    [
        ("sword_roll", "sword", 1, True),
        ("axe_rings", "axe", 0, True),
        ("tool_roll", "lockpicks", 1, True),
        ("scabbard", "sword", 0, True),
        ("spear_bundle", "spear", 1, True),
        ("potion_case", "alembic", 1, True),
        ("belt_pouches", "antidote", 0, False),
        ("purse", "old_coins", 0, True),
        ("tube", "scroll", 0, True),
        ("quiver", "arrows", 0, True),
    ],
)
def test_each_container_takes_its_own_things_at_its_own_pace(box, thing, turns, dry):
    game = Road(ALCHEMIST.but(items=(item(box, "ready"), *packed(**{thing: 1}, rope=1))))
    assert turns_to_reach(stow(game, thing, box), thing) == turns
    assert (
        game.no("equip", item=game.gear(game.me, "rope").id, to=game.gear(game.me, box).id) == "not-an-option"
    )
    game.act("weather", creature=game.me)
    assert (game.gear(game.me, thing).wear, game.gear(game.me, "rope").wear) == (1 if dry else 2, 2)


def test_a_quiver_of_mixed_arrows_and_a_second_tube_are_slow():
    things = (item("quiver", "worn"), item("tube", "worn"), item("tube", "ready", key="spare"))
    game = Road(ALCHEMIST.but(items=(*things, *packed(arrows=5, bolts=5, scroll=1))))
    stow(stow(stow(game, "arrows", "quiver"), "bolts", "quiver"), "scroll", "spare")
    assert [turns_to_reach(game, name) for name in ("arrows", "scroll")] == [1, 1]


def test_spears_in_a_bundle_hamper_until_they_are_on_a_carrier():
    game = Road(ALCHEMIST.but(items=(item("spear_bundle", "ready"), *packed(spear=1, mule=1))))

    def faces():
        return sorted(pool.lucky_faces(game.sight(), game.hero)["physical"])

    assert (faces(), stow(game, "spear", "spear_bundle") and faces()) == ([1, 2, 3], [1, 2])
    stow(game, "spear_bundle", "mule")
    assert (faces(), containers.load(game.hero), turns_to_reach(game, "spear")) == ([1, 2, 3], 0, 2)


def test_over_the_greatest_load_a_thing_is_refused_or_left_on_the_ground():
    game = Road(ALCHEMIST.but(items=packed(iron=39)))
    friend = game.add(WALKER.but(items=packed(steel=2)), "B1")
    steel = game[friend].items[0].id
    assert game.refused("hand", actor=friend, item=steel, to=game.me, count=2) == "trepet-too-heavy"
    assert "лишних 1 кг" in game.act("give", creature=game.me, item="steel", count=2).said()
    assert ([i.key for i in heaps.lying(game.sight())[0].items], game.owned()) == (["steel"], {"iron": 39})
    game.act("give", creature=game.me, item="mule").act("hand", actor=friend, item=steel, to=game.me, count=2)
    assert game.gear(game.me, "steel").inside == game.gear(game.me, "mule").id
    assert game.no("equip", item=game.gear(game.me, "steel").id, to="packed") == "trepet-too-heavy"


def test_storage_stays_behind_and_a_carrier_follows_until_it_is_left():
    game = Road(ALCHEMIST.but(items=packed(cache=1, mule=1, rations=1, water=1)), ["..."])
    stow(stow(game, "rations", "cache"), "water", "mule").act("travel", cell="B1", stretch="whole")

    def far():
        return [
            gear.key for gear in game.hero.items if containers.far_away(game.hero, gear) and not gear.depot
        ]

    assert (far(), game.no("use", item=game.gear(game.me, "rations").id)) == (
        ["rations"],
        "trepet-depot-away",
    )
    mule = game.gear(game.me, "mule").id
    assert game.no("drop", item=mule) == "trepet-depot-not-empty"
    game.do("depot", item=mule, order="leave").act("travel", cell="A1", stretch="whole")
    assert (far(), game.no("depot", item=mule, order="near")) == (["water"], "trepet-depot-away")
    game.act("depot", actor=game.me, item=mule, order="near")
    assert far() == []


def test_a_dropped_thing_can_be_taken_up_again():
    game = Road(ALCHEMIST.but(items=(item("sword"),)))
    game.do("drop", item=game.hero.items[0].id)
    (heap,) = heaps.lying(game.sight())
    assert game.do("take", heap=heap.id, item=heap.items[0].id).gear(game.me, "sword").place == "held"


def test_the_inventory_gauges_each_container():
    game = Road(ALCHEMIST.but(items=(item("scabbard", "worn"), *packed(sword=1, iron=20, mule=1))))
    shown = RULES.hooks(DisplayHooks).inventory(stow(game, "sword", "scabbard").sight(), game.hero)
    gauges = {read(c.title): (c.gauges[0].value, c.gauges[0].maximum) for c in shown.containers if c.gauges}
    assert gauges == {"Под рукой": (0, 4), "Ножны": (1, 1), "Рюкзак": (6, 30), "Мул": (0, 80)}
    assert ([(g.value, g.maximum) for g in shown.gauges], "перегруз" in read(shown.burden)) == (
        [(22, 20), (22, 40)],
        True,
    )
    assert sorted(i.id for c in shown.containers for i in c.items) == sorted(i.id for i in game.hero.items)


def test_storage_that_stays_behind_is_named_before_the_journey_and_after():
    game = Road(ALCHEMIST.but(items=packed(cache=1, mule=1)), ["..."])
    stays = "Схрон со всем содержимым остаётся на A1"
    assert stays in read(game.step("travel", cell="C1").prompt)
    assert game.act("travel", cell="C1", stretch="whole").said().count("остаётся") == 1
    assert stays in game.said(gm=False)
    assert "Схрон снова рядом" in game.act("travel", cell="A1", stretch="whole").said()


def test_secret_storage_stays_behind_unknown_to_the_party():
    game = Road(ALCHEMIST.but(items=(item("cache", "packed").concealed(),)), ["..."])
    assert "остаётся" not in read(game.step("travel", by=Viewer(gm=True, in_public=True), cell="C1").prompt)
    game.act("travel", cell="C1", stretch="whole")
    assert ("остаётся" in game.said(gm=False), "Схрон" in game.heard(game.mine)) == (False, True)
