"""Drinking, drawing, packing and dropping, and the GM's changes to an item."""

import pytest

from rules.farlands.gear import item_fields
from tests.rules.farlands.duel import (
    FAR,
    HERO,
    MAIL,
    RULES,
    Duel,
    gear,
)

THIRSTY = HERO.but(health=9, items=(gear("sword"), MAIL, gear("healing_potion", "ready")))


def test_drinking_opens_one_to_a_blow_at_a_lowered_defence():
    game = Duel(THIRSTY)
    game.act("drink", item=game.item(game.hero, "healing_potion").id, dice=[1, 2, 3])
    assert (game.last_attack()[1], game[game.hero].health) == (7, 14)
    assert game.item(game.hero, "healing_potion") is None


@pytest.mark.parametrize(("dice", "health"), [([9, 6, 6], 18), ([8], 9)])
def test_drinking_on_the_move_takes_acrobatics(dice, health):
    game = Duel(THIRSTY, at=FAR)
    game.act("drink", item=game.item(game.hero, "healing_potion").id, action="on_move", dice=dice)
    assert (game[game.hero].health, bool(game.item(game.hero, "healing_potion"))) == (health, health == 9)
    assert not game[game.hero].turn.extra


def draw(game, key, **fields):
    return game.act("draw", item=game.item(game.hero, key).id, **fields)


@pytest.mark.parametrize(("second", "metres", "held"), [(True, 1, ["sword", "knife"]), (False, 8, ["knife"])])
def test_drawing_costs_a_metre_and_swapping_half_of_the_speed(second, metres, held):
    game = draw(Duel(HERO.but(items=(gear("sword"), gear("knife", "ready")))), "knife", off_hand=second)
    assert (game[game.hero].turn.metres, [item.key for item in game[game.hero].held]) == (metres, held)


def test_unpacking_takes_a_full_action_and_a_slot():
    hero = HERO.but(items=(gear("sword"), gear("healing_potion", "packed")))
    game = Duel(hero.but(slots=1))
    assert game.refused("draw", item=game.item(game.hero, "healing_potion").id) == "farlands-no-free-slot"
    game = draw(Duel(hero), "healing_potion")
    assert (game.item(game.hero, "healing_potion").place, "attack" in game.offered()) == ("ready", False)


def test_a_weapon_without_a_scabbard_falls_when_it_is_swapped():
    game = draw(Duel(HERO.but(items=(gear("greataxe"), gear("knife", "ready")))), "knife")
    assert [pile.items[0].key for pile in game.sight().fight.piles] == ["greataxe"]


def test_actions_on_the_move_are_limited_by_agility():
    game = Duel()
    game.act("stow", item=game.item(game.hero, "sword").id)
    assert game[game.hero].turn.metres == 8
    assert draw(game, "sword").refused("drop_prone") == "farlands-action-spent"


def test_what_is_dropped_out_of_turn_can_be_picked_up():
    game = Duel().act("end")
    game.act("drop", by=game.player, item=game.item(game.hero, "sword").id).act("end")
    assert not game[game.hero].held
    game.act("pick_up", pile=game.sight().fight.piles[0].id)
    assert (game.item(game.hero, "sword").place, game[game.hero].turn.on_move) == ("held", 1)


def test_a_dropped_bag_sheds_its_weight_and_takes_an_action_to_pick_up():
    game = Duel(HERO.but(items=(gear("rations", "packed", count=40),)))
    assert (game.of(game.hero).speed.total, game.act("drop_bag").of(game.hero).speed.total) == (8, 16)
    game.act("pick_up", pile=game.sight().fight.piles[0].id)
    assert (game.item(game.hero, "rations").count, game[game.hero].turn.extra) == (40, True)


def test_what_the_gm_gives_can_be_equipped_and_used_out_of_a_fight():
    game = Duel(HERO.but(health=3), fight=False)
    for key, place in (("heavy_armour", "worn"), ("greataxe", "held")):
        game.act("give", creature=game.hero, item=key)
        game.act("equip", by=game.player, item=game.item(game.hero, key).id, place=place)
    assert {item.key: item.place for item in game[game.hero].items} == {
        "heavy_armour": "worn",
        "medium_armour": "packed",
        "greataxe": "held",
        "sword": "ready",
    }
    game.act("give", creature=game.hero, item="healing_potion")
    game.act("use", by=game.player, item=game.item(game.hero, "healing_potion").id, dice=[1, 2])
    assert (game[game.hero].health, game.of(game.hero).bonus("stealth").total) == (6, -1)


def test_one_container_is_shed_by_itself():
    load = (gear("rations", "packed", count=36), gear("rope", "packed"))
    game = Duel(HERO.but(items=load), fight=False)
    game.act("pack", by=game.player, item=game.item(game.hero, "rations").id, container="Короб").begin()
    assert game.hints("drop_bag") == {"backpack": "Верёвка", "Короб": "Паёк"}
    assert game.refused("drop_bag", container="sack") == "farlands-item-unknown"
    assert game.of(game.hero).speed.total == 8
    game.act("drop_bag", container="Короб")
    assert ([item.key for item in game[game.hero].items], game.of(game.hero).speed.total) == (["rope"], 16)
    assert game.act("endfight").item(game.hero, "rations").container == "Короб"


@pytest.mark.parametrize(("second", "held"), [(False, ["axe"]), (True, ["sword", "axe"])])
def test_a_new_weapon_takes_the_main_hand_unless_it_is_meant_for_the_other(second, held):
    game = Duel(fight=False)
    game.act("give", creature=game.hero, item="axe")
    game.act("equip", by=game.player, item=game.item(game.hero, "axe").id, place="held", off_hand=second)
    assert [item.key for item in game[game.hero].held] == held


def change(game, name, key, field, value):
    return game.act("item", creature=name, item=game.item(name, key).id, field=field, value=value)


def test_the_gm_changes_the_numbers_of_one_weapon():
    game = Duel()
    for field, value in (("dice", 2), ("faces", 10), ("pierce", "+1")):
        change(game, game.hero, "sword", field, value)
    assert game.attack(10, 3, 1)[game.bandit].health == 12
    assert "2d10" in game.said()
    assert game.item(game.bandit, "sword").weapon == RULES.items["sword"].weapon
    assert change(game, game.hero, "sword", "dice", 0).attack(10, 1, 1, 1)[game.bandit].health == 9


@pytest.mark.parametrize(("typed", "weight"), [("1,5", 1.5), ("0.25", 0.25), ("1/4", 0.25), ("−1,9", 0.1)])
def test_a_weight_may_have_a_fraction(typed, weight):
    game = Duel()
    assert change(game, game.hero, "sword", "weight", typed).item(game.hero, "sword").weight == weight


def test_the_gm_changes_armour_in_secret_and_takes_things_away():
    game = Duel()
    assert "7" not in change(game, game.bandit, "light_armour", "absorption", 7).said(gm=False)
    assert game.attack(10, 8, 8, 8)[game.bandit].health == 15
    assert change(game, game.hero, "sword", "count", 0).item(game.hero, "sword") is None


@pytest.mark.parametrize(
    ("field", "value", "refusal"),
    [
        ("faces", 1, "number-outside"),
        ("count", 2, "number-outside"),
        ("penalty", 1, "not-an-option"),
        ("dice", "много", "number-needed"),
        ("dice", "1,5", "whole-number-needed"),
        ("weight", "-2½", "number-outside"),
    ],
)
def test_an_item_takes_only_numbers_that_fit_it(field, value, refusal):
    game = Duel()
    sword = game.item(game.hero, "sword").id
    assert game.refused("item", creature=game.hero, item=sword, field=field, value=value) == refusal


def test_a_held_item_is_offered_no_count_that_it_cannot_take():
    game = Duel()
    sword = game.item(game.hero, "sword").id
    assert list(game.hints("item", creature=game.hero, item=sword, field="count")) == ["0", "1"]


def test_every_number_of_every_item_can_be_set():
    game = Duel(HERO.but(items=tuple(RULES.items.values())), fight=False)
    for key in ("musket", "knife", "bodkins", "heavy_armour", "light_shield", "mana_potion", "rope"):
        for field in game.step("item", creature=game.hero, item=game.item(game.hero, key).id).options:
            if field.value not in item_fields.NUMBERS:
                continue
            value = 1 if field.value in ("magic", "throwable") else 2
            change(game, game.hero, key, field.value, value)
            assert game.hints("item", creature=game.hero, item=game.item(game.hero, key).id)[
                field.value
            ] == str(value)
