"""Wear, repair, salvage, making, upgrades and herbs."""

from typing import get_args

import pytest

from rules.farlands.crafts import production
from rules.farlands.presets import TRADES, Preparation
from rules.features.requests import gm_requests
from tests.rules.farlands.duel import BANDIT, HERO, MAIL, RULES, Duel, gear, off_hand
from tests.rules.farlands.road import RU, WALKER, Road, carrying
from tests.rules.harness import GM

#: Every trade +3.
TRAINED = dict.fromkeys(TRADES, 1)


def smith(*items, **counts):
    return Road(carrying(*items, **{"smith_tools": 1, **counts}).but(skills=TRAINED))


def herbalist(**counts):
    game = Road(carrying(gear("sword"), herbalist_kit=1, **counts).but(skills=TRAINED), WALKER.but(health=7))
    return game.act("camp")


def test_two_natural_ones_and_a_deliberate_strike_cost_a_sword_three_points():
    game = Duel(HERO.but(items=(*HERO.items, gear("smith_tools", "packed"), gear("metal", "packed"))))
    game.attack(1).attack(1).act("end").attack(13, aim="weapon")
    sword = game.item(game.hero, "sword")
    assert sword.wear == 3
    assert game.act("end").attack(1).last_attack()[0] == 6 - 1
    game.act("endfight").act("camp").act("repair", by=game.player, item=sword.id, dice=[10])
    assert game.item(game.hero, "sword").wear == 1


def test_armour_wears_once_a_fight_even_under_a_blow_that_does_no_damage():
    game = Duel().act("end").attack(7, 1, 1, 1)
    assert (game[game.hero].health, game.item(game.hero, "medium_armour").wear) == (18, 1)
    game.act("end").act("end").attack(10, 1, 1, 1).act("endfight").begin()
    assert game.act("end").attack(7, 1, 1, 1).item(game.hero, "medium_armour").wear == 2


def test_a_raised_shield_takes_a_glancing_blows_wear_and_the_option_stops_all_of_it():
    game = Duel(HERO.but(items=(*HERO.items, off_hand("light_shield")))).act("raise_shield").act("end")
    assert [item.wear for item in game.attack(9, 1, 1, 1)[game.hero].items] == [0, 0, 1]
    assert not Duel(wear=False).attack(1).item(game.hero, "sword").wear


@pytest.mark.parametrize(("wear", "penalty"), [(2, 0), (3, 1), (6, 2), (9, 3)])
def test_each_lost_quarter_adds_to_the_armours_penalty(wear, penalty):
    game = Road(HERO.but(items=(MAIL.but(wear=wear),)))
    assert game.of(game.hero).armour_penalty == penalty


def test_one_thrown_knife_of_a_stack_wears_by_itself():
    game = Duel(HERO.but(items=(gear("knife", "ready", count=2),)), at=("C5", "F5"))
    game.act("throw", item=game.item(game.hero, "knife").id, target=game.bandit, dice=[1, 1, 1]).act(
        "endfight"
    )
    assert sorted((item.wear, item.count) for item in game[game.hero].items) == [(0, 1), (1, 1)]


def test_a_destroyed_item_leaves_a_wreck_to_salvage():
    game = Duel(HERO.but(items=(gear("sword", wear=7), gear("smith_tools", "packed")), skills=TRAINED))
    wreck = game.attack(1).act("endfight").item(game.hero, "wreck")
    game.act("salvage", by=game.player, item=wreck.id, dice=[9])
    assert [(item.key, item.count) for item in game[game.hero].items] == [("smith_tools", 1), ("metal", 1)]


def test_a_trades_check_takes_its_tool_which_a_natural_one_wears():
    game = Road()
    assert game.cannot("check", check="cook") == "farlands-tool-needed"
    assert "нужен инструмент" in game.act("call", creature=game.hero, check="cook", roller="now").said()
    game.act("call", creature=game.hero, check="cook", roller="now", tool=False, dice=[10])
    game.act("give", creature=game.hero, item="cook_pot").do("check", 1, check="cook").do(
        "check", 1, check="cook"
    )
    assert game.do("check", 10, check="cook").told("checked")[0]["roll"].total == 10 + 2 - 1


def test_a_repair_mends_a_quarter_for_each_unit_and_a_failure_costs_only_time():
    game = smith(gear("sword", wear=3), metal=3)
    game.do("repair", 8, item=game.id_of("sword"))
    assert (game.count("metal"), game.passed) == (3, 120)
    game.do("repair", 9, item=game.id_of("sword"))
    assert (game.item(game.hero, "sword").wear, game.count("metal")) == (0, 1)


def test_a_repair_is_refused_for_want_of_a_workshop_a_tool_or_material():
    game = smith(gear("sword", wear=4), metal=2).act("camp")
    assert game.cannot("repair", item=game.id_of("sword")) == "farlands-repair-needs-workshop"
    game.act("give", creature=game.friend, item="field_workshop").do("repair", 9, item=game.id_of("sword"))
    assert not game.item(game.hero, "sword").wear
    for counts, code in (({"metal": 1}, "farlands-tool-needed"), ({"smith_tools": 1}, "items-lacking")):
        game = Road(carrying(gear("sword", wear=1), **counts))
        assert game.cannot("repair", item=game.id_of("sword")) == code


def test_a_smith_mends_a_companions_armour():
    game = Road(carrying(smith_tools=1, metal=1), carrying(MAIL.but(wear=5)))
    game.do("repair", 10, item=game.id_of("medium_armour", game.friend))
    assert game.item(game.friend, "medium_armour").wear == 2


def test_anyone_cuts_up_leather_with_a_knife_but_metal_takes_the_trade():
    game = Road(carrying(knife=1, light_armour=1, sword=1))
    assert game.cannot("salvage", item=game.id_of("sword")) == "farlands-trade-too-low"
    game.do("salvage", 10, item=game.id_of("light_armour"))
    assert (game.count("leather"), game.count("light_armour"), game.passed) == (2, 0, 30)


def test_plate_is_salvaged_only_in_a_workshop_and_spoiled_metal_is_smelted():
    game = smith(heavy_armour=1)
    assert game.cannot("salvage", item=game.id_of("heavy_armour")) == "farlands-needs-workshop"
    game.act("roof", value="workshop").do("salvage", 14, item=game.id_of("heavy_armour"))
    assert (game.count("heavy_armour"), game.count("metal"), game.count("scrap")) == (0, 0, 5)
    assert game.do("craft", 5, blueprint="metal").count("metal") == 1


def test_a_blueprint_takes_one_successful_check_and_none_after():
    game = smith(wood=2)
    game.act("give_blueprint", creature=game.hero, blueprint="arrows").do("craft", 8, blueprint="arrows")
    assert game.count("wood") == 2
    assert game.do("craft", 9, blueprint="arrows").do("craft", blueprint="arrows").count("arrows") == 20


def test_making_by_feel_is_harder_and_checked_each_time_until_a_blueprint_is_drawn():
    game = smith(wood=3)
    assert game.cannot("draw_blueprint", blueprint="arrows") == "farlands-no-sample"
    game.do("craft", 14, blueprint="arrows").do("craft", 15, blueprint="arrows").do(
        "craft", 15, blueprint="arrows"
    )
    game.do("draw_blueprint", 9, blueprint="arrows")
    assert game.cannot("craft", blueprint="arrows") == "farlands-no-time"
    assert game.act("time", span="1h").do("craft", blueprint="arrows").count("arrows") == 30


def test_a_natural_1_loses_the_materials_and_a_20_halves_the_time():
    game = smith(wood=2).do("craft", 1, blueprint="arrows").do("craft", 20, blueprint="arrows")
    assert (game.count("wood"), game.count("arrows"), game.passed) == (0, 10, 90)


def test_a_long_job_is_finished_by_the_clock_at_eight_hours_a_day():
    game = Road(carrying(smith_tools=1, metal=5, cloth=1).but(skills={"armourer": 2}), needs=False)
    assert game.cannot("craft", blueprint="medium_armour") == "farlands-needs-workshop"
    game.act("roof", value="workshop").do("craft", 14, blueprint="medium_armour").act("time", span="2d")
    assert not game.count("medium_armour")
    assert game.act("time", span="8h").count("medium_armour") == 1


def test_every_trade_and_preparation_has_something_to_make_from_listed_items():
    blueprints = RULES.book.blueprints.values()
    assert {blueprint.trade for blueprint in blueprints} == set(TRADES)
    forms = {item.remedy.form for b in blueprints if (item := RULES.items[b.item]).remedy}
    assert forms == set(get_args(Preparation))
    assert {key for thing in (*blueprints, *RULES.items.values()) for key in thing.materials} <= set(
        RULES.items
    )


def test_boots_and_a_cloak_are_worn_over_armour_without_a_slot():
    game = Road(carrying(MAIL, boots=1, cloak=1).but(slots=1, skills={"armour": 2}))
    for key in ("boots", "cloak"):
        game.do("equip", item=game.id_of(key), place="worn")
    profile = game.of(game.hero)
    assert (profile.speed.total, profile.bonus("stealth").total, profile.absorption.total) == (17, 4, 2)


def test_each_failure_of_an_upgrade_adds_an_hour_and_a_unit():
    game = smith(gear("sword"), metal=3)
    sword = game.id_of("sword")
    assert game.cannot("upgrade", item=sword) == "farlands-no-project"
    game.do("propose_upgrade", item=sword, name="Закалка").rule("upgrade_terms", field="pierce", amount=1)
    game.do("upgrade", 8, item=sword).do("upgrade", 9, item=sword)
    assert (game.me.item(sword).weapon.pierce, game.count("metal"), game.passed) == (1, 1, 180)


def test_an_upgrade_may_take_off_part_of_a_kilogram():
    game = smith(gear("sword"), metal=3)
    sword = game.id_of("sword")
    game.do("propose_upgrade", item=sword, name="Дол").rule("upgrade_terms", field="weight", amount="-0,5")
    assert "−0,5" in game.said()
    assert game.do("upgrade", 20, item=sword).me.item(sword).weight == 1.5


def test_the_gm_adds_a_players_idea_to_the_list_or_turns_it_down():
    game = smith(wood=2).do("invent", name="Крюк").rule("decline")
    assert "waiting" not in game.links(GM)
    game.do("invent", name="Крюк").rule("allow_invention", trade="weaponsmith", material="wood")
    game.do("craft", 15, blueprint=game.step("craft", by=game.player).options[0].value)
    assert game.me.items[-1].name.ru == "Крюк"


def test_a_herbalists_kit_makes_three_of_each_and_gathering_restocks_it():
    game = herbalist(healing_herb=4)
    for _ in range(3):
        game.do("craft", 5, blueprint="smoke")
    assert game.cannot("craft", blueprint="smoke") == "farlands-kit-spent"
    game.do("chore", 9, chore="forage").do("craft", 5, blueprint="smoke")
    assert (game.count("smoke"), game.count("healing_herb")) == (4, 2)


def test_a_botched_remedy_is_something_strange():
    assert herbalist(healing_herb=1).do("craft", 1, blueprint="decoction").count("strange_brew") == 1


def test_smoke_reaches_the_whole_party_a_few_minutes_later():
    game = herbalist(smoke=2)
    game.do("dose", item=game.id_of("smoke"))
    assert game[game.friend].health == 7
    assert game.cannot("dose", item=game.id_of("smoke")) == "farlands-remedy-working"
    assert game.act("time", span="5m", dice=[1, 4])[game.friend].health == 11


def test_a_decoction_is_a_meal_and_oil_ends_poison():
    game = herbalist(decoction=1, oil=1)
    game.afflict(game.hero, "hunger").afflict(game.hero, "poisoned")
    game.do("dose", item=game.id_of("decoction")).do("dose", item=game.id_of("oil"))
    assert not game.act("time", span="5m", dice=[1, 1, 1]).statuses()


def test_a_tincture_makes_drunk_and_then_addicted():
    game = herbalist(tincture=2)
    game.do("dose", 6, item=game.id_of("tincture")).act("time", span="5m", dice=[1] * 4)
    assert game.statuses() == {"drunk": 1}
    assert game.do("dose", 6, item=game.id_of("tincture")).has(game.hero, "addicted")


def test_venom_oil_poisons_the_first_one_whom_the_weapon_wounds():
    game = Road(carrying(gear("sword"), venom_oil=1), BANDIT)
    game.do("dose", item=game.id_of("venom_oil"), weapon=game.id_of("sword")).begin()
    assert game.attack(10, 1, 1, 1, 7).has(game.bandit, "poisoned")
    assert not game.item(game.hero, "sword").coating


def test_slipping_poison_to_another_waits_for_the_gm_in_secret():
    game = Road(carrying(bane=1), BANDIT)
    game.do("dose", item=game.id_of("bane"), target=game.bandit)
    assert (game.said(gm=False), game.count("bane")) == ("", 1)
    assert game.rule("allow_poisoning", 7).said(gm=False) == ""
    assert (game.statuses(game.bandit), game.count("bane")) == ({"poisoned": 1}, 0)


def test_a_poisoning_that_is_resisted_declined_or_taken_back_leaves_the_group_no_trace():
    def asked():
        game = Road(carrying(bane=1))
        return game.do("dose", item=game.id_of("bane"), target=game.friend)

    game = asked().rule("allow_poisoning", 7)
    assert (game.said(gm=False), game.statuses(game.friend)) == ("", {})
    assert asked().rule("decline").said(gm=False) == ""
    game = asked()
    (request,) = gm_requests.waiting(game.sight())
    assert (game.do("drop_request", question=request.id).said(gm=False), game.count("bane")) == ("", 1)


@pytest.mark.parametrize(("count", "materials"), [(1, {"metal": 4}), (2, {"metal": 2}), (10, {})])
def test_a_piece_of_a_batch_holds_only_its_share_of_the_materials(count, materials):
    nails = RULES.book.blueprints["knife"].but(item="", count=count, materials={"metal": 4})
    made = production.product(Road().sight(), nails)
    assert (made.materials, made.trade) == (materials, "weaponsmith" if materials else None)


def test_an_item_dropped_out_of_a_fight_stays_on_the_ground():
    game = Road()
    game.do("drop", item=game.id_of("sword"))
    (heap,) = game.world.records.values()
    assert (game.me.items, heap.cell, [item.key for item in heap.items]) == ((), game.me.cell, ["sword"])


def test_things_to_upgrade_are_listed_with_their_owners():
    game = Road()
    rows = [RU(option.label) for option in game.step("propose_upgrade", by=game.player).options]
    assert rows == [f"Меч · {game[name].name.ru}" for name in (game.hero, game.friend)]
