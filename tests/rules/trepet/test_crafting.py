"""Recipes, stages and their odds, tools, materials and quality points."""

import pytest

from rules.features.trade import shops
from rules.features.trade.shops import Shop
from rules.trepet.crafts import skill, work
from tests.rules.cauldron import Cauldron
from tests.rules.trepet.arena import ALCHEMIST, RULES, duel, item, read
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
    assert "металл ×2, Уголь" in game.text("craft")
    assert (game.no("craft", recipe="sword"), game.no("craft", recipe="bow")) == (
        "items-lacking",
        "trepet-recipe-unknown",
    )
    assert game.world == before
    assert smith().at(cold=8).no("craft", recipe="sword") == "trepet-no-tools-now"


def test_a_sword_can_be_forged_without_a_whetstone_but_is_harder_to_sharpen():
    game = smith(whetstone=0)
    assert "будет труднее, не хватает: Точило" in game.text("craft")
    game.do("craft", recipe="sword").do("craft", move="finish", dice=[20, 11])
    assert "Заточка: нужно 16–18" in game.do("craft", move="finish", dice=[20, 3]).said()


@pytest.mark.parametrize(("quality", "wear", "span"), [(6, 1, "11–18"), (5, 1, "12–17"), (1, 6, "13–16")])
def test_a_good_tool_widens_the_range_and_a_bad_one_narrows_it(quality, wear, span):
    mortar = item("mortar", "packed", quality=quality, wear=wear)
    game = Road(ALCHEMIST.but(items=(mortar, *packed(herbs=2, water=1))))
    assert f"Растирание: нужно {span}" in game.do("craft", recipe="healing_draught").said()


def test_work_takes_an_hour_a_stage_which_is_shown_first():
    assert "3 ч" in read(smith().step("craft", recipe="sword").prompt)
    assert smith().do("craft", recipe="sword").hours == 3
    assert Road(ALCHEMIST.but(items=packed(cloth=1))).do("craft", recipe="bandage").hours == 0.25


@pytest.mark.parametrize("key", RULES.book.recipes)
def test_no_recipe_sells_for_more_than_its_materials(key):
    game = Road()
    game.act("teach", creature=game.me, recipe=key, kit="full")
    tools = RULES.book.recipes[key].all_tools
    paid = sum(RULES.prices[name] * count for name, count in game.owned().items() if name not in tools)
    game.do("craft", recipe=key)
    while job := game.hero.work:
        game.do("craft", move="finish", dice=[1] * job.stages[job.stage].low)
    made, generous = game.gear(game.me, RULES.book.recipes[key].makes), Shop(name="Лавка", pays=100)
    assert shops.offer_for(game.sight(), generous, made, made.count) <= paid


def test_a_shop_pays_for_a_bought_draught_but_not_for_water():
    sight, shop = Road().sight(), Shop(name="Лавка")
    assert [shops.offer_for(sight, shop, item(key), 4) for key in ("healing_draught", "water")] == [80, 0]


def test_xp_rerolls_the_die_that_overshot():
    game = smith(1)
    roll(game.set(game.me, "experience", 9).do("craft", recipe="sword"), 12, 12, 12)
    assert (game.hero.work.total, game.no("craft", move="roll")) == (36, "not-an-option")
    game.page("craft")
    game.do("spend", way="reroll", dice=[8]).do("craft", move="stop")
    assert (game.hero.work.stage, game.hero.work.lost, game.hero.experience) == (1, 0, 8)
    roll(game, 12, 9, 12).do("spend", way="reroll_all", dice=[12, 11])
    assert (game.hero.work.stage, game.hero.work.lost, game.hero.experience) == (2, 0, 6)


def test_one_work_at_a_time_and_it_is_harder_once_its_tool_is_gone():
    game = smith(iron=4, charcoal=2).do("craft", recipe="sword")
    assert game.no("craft", recipe="sword") == "trepet-work-in-hand"
    assert "нужно 33–33" in roll(game.do("drop", item=game.gear(game.me, "forge").id), 1).said()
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
