"""A weapon's tags, ammunition, hybrid weapons, modifications, and the room for gear."""

import pytest

from rules.engine.gear import heaps
from rules.trepet.combat import pool
from rules.trepet.gear.items import Dose
from tests.rules.trepet.arena import ALCHEMIST, DUMMY, RULES, WALKER, Arena, duel, item, key

ARROWS = item("arrows", "ready")


def archer(*more, **bow):
    return ALCHEMIST.but(items=(item("bow", **bow), *more))


def count(game, creature, name, place=None):
    return sum(i.count for i in game[creature].items if i.key == name and place in (None, i.place))


@pytest.mark.parametrize(("combination", "dice", "cell"), [("Ф+А", "Ф", "E2"), ("Ф+А+Маг", "Ф Маг", "E1")])
def test_a_spears_own_die_carries_its_reach_into_any_combination(combination, dice, cell):
    game = Arena()
    game.add(WALKER.but(items=(item("spear"),)), "E7")
    foe = game.add(DUMMY, "E5")
    game.begin().lucky(f"{dice} spear").act("combo", combination=key(combination), target=foe)
    assert game.where(foe) == cell


def test_a_spell_without_the_weapons_die_gets_no_reach_from_it():
    game, _, foe = duel(WALKER.but(items=(item("spear"),)), at="E3")
    assert game.no_combo("Ф+А+Маг", target=foe) == "trepet-out-of-reach"


@pytest.mark.parametrize(("heft", "combination"), [(7, "А+Ф+М"), (4, "А+Ф+З+С"), (4, "А+Ф+М+С")])
def test_a_weapon_lends_nothing_to_a_combination_that_its_heft_bars(heft, combination):
    game, _, foe = duel(archer(ARROWS, heft=heft), at="E1")
    assert game.no_combo(combination, target=foe) == "trepet-weapon-too-heavy"


def test_a_stock_bow_does_not_carry_a_super_combination():
    game, _, foe = duel(archer(ARROWS), at="E1")
    assert game.combo("А+З+Ф+М+С", target="none")[foe].wounds == {}


def test_a_swap_needs_a_neighbour():
    game, me, foe = duel(ALCHEMIST.but(items=(item("spear"),)), at="E3")
    assert (game.hit("А+Ф+З+С", foe), game.where(me), game.where(foe)) == (5, "E5", "E1")


def test_a_shot_takes_an_arrow_and_the_last_one_is_told():
    game, me, foe = duel(archer(ARROWS.but(count=2)), at="E1")
    assert (game.hit("А+Ф", foe), count(game, me, "arrows")) == (3, 1)
    assert "no more at hand: Arrows" in game.combo("А+Ф", target=foe).said("en")
    assert game.lucky("А+Ф").refused("attack", target=foe) == "trepet-no-ammunition"


@pytest.mark.parametrize(
    ("carried", "reason"),
    [
        (item("arrows", "packed"), "trepet-ammunition-packed"),
        (item("bolts", "ready"), "trepet-no-ammunition"),
    ],
)
def test_an_arrow_must_be_at_hand_and_of_the_right_kind(carried, reason):
    game, _, foe = duel(archer(carried), at="E1")
    assert game.lucky("А+Ф").refused("attack", target=foe) == reason


def test_a_bow_that_was_stored_without_ammunition_shoots_as_it_did():
    stored = item("bow").model_dump(exclude={"shoots"})
    game, _, foe = duel(ALCHEMIST.but(items=(RULES.item_type.model_validate(stored),)), at="E1")
    assert game.hit("А+Ф", foe) == 3


def test_every_ready_made_archer_has_ammunition_at_hand():
    armed = [(c, i) for c in (RULES.bestiary | RULES.heroes).values() for i in c.items if i.shoots]
    assert armed
    assert all(any(i.key == bow.shoots and i.place == "ready" for i in c.items) for c, bow in armed)


def test_an_archer_on_auto_draws_a_knife_when_the_arrows_run_out():
    bare = DUMMY.but(items=(item("bow"), item("knife", "ready")))
    game, _, foe = duel(foe=bare, at="E1")
    assert game.until(foe).idly("auto").gear(foe, "knife").place == "held"


@pytest.mark.parametrize(("at", "lying"), [("E4", []), ("E1", ["E1"])])
def test_a_hybrid_weapon_strikes_a_neighbour_and_is_thrown_at_anyone_farther(at, lying):
    game, me, foe = duel(ALCHEMIST.but(items=(item("javelin"),)), at=at)
    assert game.hit("А+Ф", foe) == 3
    assert [heap.cell.label for heap in heaps.lying(game.sight())] == lying
    assert count(game, me, "javelin") == 1 - len(lying)


def test_a_modification_is_used_up_and_an_item_takes_one():
    game = Arena()
    gear = (item("sword"), item("jerkin", "worn"), item("barbs", "packed", count=2), item("plates", "packed"))
    me, foe = game.add(ALCHEMIST.but(items=gear), "E5"), game.add(DUMMY, "E4")
    sword, jerkin, barbs, plates = (each.id for each in game[me].items)
    assert game.refused("modify", actor=me, item=plates, onto=sword) == "not-an-option"
    game.act("modify", actor=me, item=barbs, onto=sword).act("modify", actor=me, item=plates, onto=jerkin)
    assert game.refused("modify", actor=me, item=barbs, onto=sword) == "trepet-modified-already"
    assert (count(game, me, "barbs"), count(game, me, "plates"), game.gear(me, "jerkin").weight) == (1, 0, 5)
    assert game.act("hurt", creature=me, amount=3, damage_type="piercing").health(me) == 9
    game.show_everything()
    assert game.begin().combo("А", target=foe).levels(foe) == {"slow": 1}


@pytest.mark.parametrize(("shape", "hit"), [("line", [1, 1, 0, 0]), ("cone", [1, 1, 1, 0])])
def test_a_shape_covers_the_enemies_ahead(shape, hit):
    game = Arena()
    whip = item("sword", tags=(Dose(effect="ranged", level=3), Dose(effect=shape)))
    me = game.add(ALCHEMIST.but(items=(whip,)), "E5")
    foes = [game.add(DUMMY, cell) for cell in ("E4", "E2", "F3", "E6")]
    game.act("hurt", creature=me, amount=1, radius=3, shape=shape)
    assert ([game[foe].wounds.get("torso", 0) for foe in foes], game[me].wounds) == (hit, {})
    game.begin().combo("А", target=foes[0], place="torso")
    assert [sum(game[foe].wounds.values()) for foe in foes] == [2 * n for n in hit]


def test_a_sweep_and_the_gm_wound_several_parts_at_once():
    game, me, foe = duel(ALCHEMIST.but(items=(item("sword", tags=(Dose(effect="sweep", level=1),)),)))
    game.combo("А+Ф", target=foe, place="torso", places={f"{foe}+2": "left_leg"})
    assert game[foe].wounds == {"torso": 3, "left_leg": 3}
    assert game.act("hurt", creature=me, amount=1, part="legs")[me].wounds == {"right_leg": 1, "left_leg": 1}


def test_a_part_takes_one_piece_of_armour_and_like_artefacts_do_not_add_up():
    game = Arena()
    spare = (item("amulet", "packed", count=5), item("mail", "packed", count=2), item("jerkin", "worn"))
    me = game.add(ALCHEMIST.but(items=spare), "A1")
    for name in ("amulet", "mail") * 3:
        off = next(i for i in game[me].items if i.key == name and i.place != "worn")
        game.act("equip", actor=me, item=off.id, to="worn")
    assert sorted(i.key for i in game[me].items if i.place == "worn") == ["amulet", "mail"]
    assert [count(game, me, name) for name in ("amulet", "mail", "jerkin")] == [5, 2, 1]
    assert len(pool.dice_of(game.sight(), game[me])) == 7


@pytest.mark.parametrize(("name", "have", "fit"), [("healing_draught", 60, 2), ("carcass", 2, 1)])
def test_a_quick_slot_takes_only_so_much_of_a_stack(name, have, fit):
    game = Arena()
    me = game.add(ALCHEMIST.but(items=(item(name, "packed", count=have),)), "A1")
    stack = game.gear(me, name).id
    game.act("equip", actor=me, item=stack, to="ready")
    assert (count(game, me, name, "ready"), count(game, me, name)) == (fit, have)
    assert game.refused("equip", actor=me, item=stack, to="ready") == "trepet-slot-full"
