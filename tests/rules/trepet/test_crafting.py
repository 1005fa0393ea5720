"""Recipes, stages and their odds, tools, materials and quality points."""

import pytest

from rules.trepet.crafts import skill, work
from tests.rules.cauldron import Cauldron
from tests.rules.trepet.arena import ALCHEMIST, RULES, duel, item
from tests.rules.trepet.road import Road, packed

SMITHY = {"forge": 1, "hammer": 1, "whetstone": 1, "charcoal": 1, "iron": 2}


def smith(level=0, **changes):
    things = {name: count for name, count in (SMITHY | changes).items() if count}
    return Road(ALCHEMIST.but(items=packed(**things), recipes=("sword", "axe"), crafts={"smithing": level}))


def roll(game, *faces):
    for face in faces:
        game.do("craft", move="roll", dice=[face])
    return game


def test_an_untrained_smith_heats_the_blank():
    game = roll(smith().do("craft", recipe="sword"), 12, 8, 14)
    assert "д20: 12 + 8 + 14 = 34 (нужно 31–35)" in game.said()
    assert (game.do("craft", move="stop").hero.work.stage, game.hero.work.lost) == (1, 0)
    assert game.owned() == {"forge": 1, "hammer": 1, "whetstone": 1}


def test_an_overshoot_costs_a_point_and_a_fine_tool_would_have_saved_it():
    game = roll(smith(1).do("craft", recipe="sword"), 11, 9, 10, 6)
    assert "Очки качества 2/3" in game.said()
    game.do("craft", move="finish", dice=[12, 12]).do("craft", move="finish", dice=[7, 7])
    assert (game.gear(game.me, "sword").quality, game.hero.work, game.waiting()) == (3, None, ["deed"])
    game = smith(1)
    game.change(game.me, items=(*game.hero.items, item("forge", "packed", id="fine", replaces={"forge": 1})))
    roll(game.do("craft", recipe="sword"), 11, 9, 10)
    assert "нужно 30–36" in game.said()
    assert game.do("craft", move="stop").hero.work.lost == 0


def test_the_odds_of_landing_are_exact():
    assert [work.percent(work.chance(faces, 31, 35)) for faces in skill.DICE] == [
        "44%",
        "64%",
        "83%",
        "95%",
        "100%",
    ]
    game = roll(smith(1).do("craft", recipe="sword"), 11, 9, 10)
    # From 30, five faces of twelve land and the rest overshoot.
    assert "этап 42% · следующий бросок: в цель 42%, перебор 58%" in game.text("craft")


def test_three_missed_stages_ruin_the_sword():
    game = smith().do("craft", recipe="sword")
    for _ in range(3):
        game.do("craft", move="stop")
    assert ("испорчена" in game.said(), game.hero.work, "sword" in game.owned()) == (True, None, False)


def test_a_makeshift_tool_narrows_the_range_and_the_material_sets_the_properties():
    game = smith(hammer=0, maul=1, steel=2)
    assert game.no("craft", recipe="sword") == "choice-missing"
    game.do("craft", recipe="sword", stock="steel").do("craft", move="finish", dice=[20, 11])
    assert "Ковка: нужно 23–26" in game.said()
    game.do("craft", move="finish", dice=[20, 3]).do("craft", move="finish", dice=[14])
    assert (game.gear(game.me, "sword").quality, game.owned()["iron"]) == (5, 2)


def test_a_lost_point_may_cost_damage_which_the_blow_then_lacks():
    game = (
        smith(vine_wood=1)
        .do("craft", recipe="axe")
        .do("craft", move="stop")
        .do("craft", move="finish", dice=[20])
    )
    fight, _, foe = duel(ALCHEMIST.but(items=(game.gear(game.me, "axe"),)))
    assert fight.hit("А+Ф", foe) == 2


def test_what_is_lacking_is_named_and_nothing_is_used_up():
    game = smith(whetstone=0, iron=1, charcoal=0)
    before = game.world
    assert "Точило, металл ×2, Уголь" in game.text("craft")
    assert (game.no("craft", recipe="sword"), game.no("craft", recipe="bow")) == (
        "items-lacking",
        "trepet-recipe-unknown",
    )
    assert game.world == before
    assert smith().at(cold=8).no("craft", recipe="sword") == "trepet-no-tools-now"


def test_one_work_at_a_time_and_it_needs_its_tool_still():
    game = smith(iron=4, charcoal=2).do("craft", recipe="sword")
    assert game.no("craft", recipe="sword") == "trepet-work-in-hand"
    assert game.do("drop", item=game.gear(game.me, "forge").id).no("craft", move="roll") == "items-lacking"
    assert game.do("craft", move="abandon").no("craft", move="roll") == "trepet-no-work"


def test_simple_things_take_tools_and_materials_but_no_roll():
    game = Road(ALCHEMIST.but(items=packed(grain=2, water=1, pot=1))).do("craft", recipe="porridge")
    assert game.owned() == {"grain": 1, "pot": 1, "porridge": 2}


@pytest.mark.parametrize("key", RULES.book.recipes)
def test_every_recipe_can_be_made_from_its_kit(key):
    recipe = RULES.book.recipes[key]
    game = Road()
    game.act("teach", creature=game.me, recipe=key, kit="full").do("craft", recipe=key)
    while job := game.hero.work:
        game.do("craft", move="finish", dice=[1] * job.stages[job.stage].low)
    assert game.owned()[recipe.makes] == recipe.count


def test_there_is_a_recipe_for_each_of_the_nine_crafts():
    assert len({recipe.craft for recipe in RULES.book.recipes.values() if recipe.craft}) == 9


def test_a_recipe_of_the_gms_own_stays_with_whoever_was_taught_it():
    game = Road(ALCHEMIST.but(items=packed(knife=1)))
    bone = Cauldron(game).new("item", "Кость тролля", "new:plain")
    whistle = Cauldron(game).new("recipe", "Свисток").set(count=2, craft="other", points=2, flaw="count")
    whistle.add("materials", bone.key, 2).add("stages", "Проба").set(hidden=True)
    whistle.set(**{"stages.0.low": 5, "stages.0.high": 9, "stages.0.tool": "knife", "stages.1.high": 4})
    game.act("give", creature=game.me, item="кость тролля", count=3)
    assert whistle.key not in list(game.sight(game.mine).book.recipes)
    game.act("teach", creature=game.me, recipe=whistle.key)
    whistle.delete()
    game.do("craft", recipe=whistle.key).do("craft", move="finish", dice=[5]).do(
        "craft", move="finish", dice=[5]
    )
    assert game.owned() == {"knife": 1, bone.key: 1, "Свисток": 1}
