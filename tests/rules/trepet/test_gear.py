"""Weapons, armour, the quick inventory and the backpack."""

import pytest

from tests.rules.trepet.arena import ALCHEMIST, DUMMY, WALKER, Arena, duel, item, key, pair, player

MAILED = DUMMY.but(items=(item("mail", "worn"), item("jerkin", "worn", against={"blunt": 1})))


@pytest.mark.parametrize(
    ("held", "place", "wound"),
    [
        ("sword", "torso", 3),
        ("axe", "torso", 4),
        ("knife", "torso", 5),
        (None, "torso", 4),
        ("sword", "left_leg", 6),
    ],
)
def test_the_best_armour_on_the_part_meets_the_weapons_best_type(held, place, wound):
    game, _, foe = duel(ALCHEMIST.but(items=(item(held),) if held else ()), MAILED)
    assert game.hit("А+Ф+М", foe, place) == wound


def test_magic_is_blunt_unless_a_weapon_die_is_in_it():
    game, _, foe = duel(WALKER.but(items=(item("sword"),)), MAILED)
    for dice, wounds in (("А sword Маг Ф", 4), ("sword Маг Ф", 4 + 3)):
        assert game.lucky(dice).act("combo", combination=key("Маг+Ф+А"), place="torso")[foe].wounds == {
            "torso": wounds
        }


def test_a_weapon_lends_its_special_tags():
    game, _, foe = duel(ALCHEMIST.but(items=(item("stiletto"),)))
    game.protect(foe, 9)
    assert game.hit("А+Ф", foe) == 3
    game, _, foe = duel(ALCHEMIST.but(items=(item("maul"),)))
    assert game.combo("А").where(foe) == "E3"


def test_with_two_weapons_the_player_picks():
    game, me, foe = duel(ALCHEMIST.but(items=(item("sword"), item("knife", arm="left_arm"))), MAILED)
    assert set(game.lucky("А").choices("attack", target=foe, combination="attack")) == {"Меч", "Нож"}
    assert [game.hit("А+Ф+М", foe, weapon=game.gear(me, name).id) for name in ("sword", "knife")] == [3, 5]


def test_by_option_tags_come_only_with_the_weapons_die():
    game, me, foe = duel(ALCHEMIST.but(items=(item("spear"),)), at="E3", tags_need_die=True)
    assert game.no_combo("А+Ф", target=foe) == "trepet-out-of-reach"
    game.lucky("А spear Ф").act("attack", target=foe, place="torso")
    assert (game[foe].wounds, game.ready(me)) == ({"torso": 3}, ["А"])


def test_a_gift_goes_where_it_is_of_use():
    game = Arena()
    me = game.add(ALCHEMIST, "A1")
    for name in ("sword", "buckler", "knife", "jerkin", "mail", "bandage", "bandage", "rope", "Шишка"):
        game.act("give", creature=me, item=name)
    assert [(gear.key, gear.place, gear.count) for gear in game[me].items] == [
        ("sword", "held", 1),
        ("buckler", "held", 1),
        ("knife", "ready", 1),
        ("jerkin", "worn", 1),
        ("mail", "ready", 1),
        ("bandage", "ready", 2),
        ("rope", "packed", 1),
        ("", "packed", 1),
    ]


def test_swapping_from_the_quick_inventory_is_free_but_brings_no_new_die():
    game, me, foe = duel(ALCHEMIST.but(items=(item("sword"), item("spear", "ready"))), at="E3")
    game.lucky("А sword").act("equip", by=player(me), item=game.gear(me, "spear").id, to="held")
    assert (game.gear(me, "sword").place, game.ready(me), game.mp(me)) == ("ready", ["А"], 6)
    assert game.act("attack", target=foe, place="torso")[foe].wounds == {"torso": 1}
    game.until(foe)
    assert (
        game.refused("equip", by=player(me), item=game.gear(me, "sword").id, to="left_arm")
        == "trepet-own-turn-only"
    )


def test_armour_stays_on_in_a_fight():
    game, me, _ = duel(ALCHEMIST.but(items=(item("cap", "worn"), item("helmet", "ready"))))
    for name, spot in (("cap", "ready"), ("helmet", "worn")):
        assert (
            game.refused("equip", actor=me, item=game.gear(me, name).id, to=spot) == "trepet-armour-in-fight"
        )


def test_the_backpack_and_each_container_in_it_cost_a_turn():
    game = Arena()
    things = (item(name, "packed") for name in ("potion_case", "vigour_draught", "knife"))
    me, foe = game.add(ALCHEMIST.but(items=tuple(things)), "E5"), game.add(DUMMY, "E4")
    case, draught, knife = (gear.id for gear in game[me].items)
    game.act("equip", actor=me, item=draught, to=case).begin()
    assert game.refused("equip", actor=me, item=knife, to="right_arm") == "trepet-packed-away"
    assert game.idly("unpack").up == foe
    game.until(me).act("equip", actor=me, item=knife, to="right_arm")
    assert game.refused("use", actor=me, item=draught) == "trepet-packed-away"
    game.idly("unpack", container=case).until(me).act("use", actor=me, item=draught)
    assert (game.hit("А", foe), len(game[me].items)) == (3, 2)


def test_quick_slots_containers_and_the_backpack_have_limits():
    game = Arena()
    quick = [item(name, "ready") for name in ("knife", "lens", "rope", "bandage")]
    rest = [
        item("belt_pouches", "worn"),
        item("mana_draught", "packed", count=3),
        item("healing_draught", "packed"),
    ]
    me = game.add(ALCHEMIST.but(items=(*quick, *rest, item("rations", "packed", count=27))), "A1")
    belt, mana, healing = (game.gear(me, gear.key).id for gear in rest)
    assert game.refused("equip", actor=me, item=mana, to="ready") == "trepet-quick-full"
    assert game.act("equip", actor=me, item=mana, to=belt).gear(me, "mana_draught").place == "ready"
    assert game.refused("equip", actor=me, item=healing, to=belt) == "trepet-container-full"
    assert game.refused("equip", actor=me, item=game.gear(me, "lens").id, to=belt) == "not-an-option"
    assert (
        game.refused("equip", actor=me, item=game.gear(me, "rope").id, to="packed") == "trepet-backpack-full"
    )
    assert game.act("drop", actor=me, item=belt).gear(me, "mana_draught").place == "packed"


def test_medicine_heals_one_part_of_an_adjacent_ally():
    healer = ALCHEMIST.but(items=(item("healing_draught", "ready", count=2),))
    game, me, ally, _ = pair(heroes=(healer, WALKER.but(wounds={"torso": 2})))
    draught = game[me].items[0].id
    game.act("use", by=player(me), item=draught)
    assert (game[ally].wounds, game[me].items[0].count) == ({}, 1)
    assert game.refused("use", by=player(me), item=draught) == "trepet-nothing-to-heal"
