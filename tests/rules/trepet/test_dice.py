"""The pool, item dice, rerolls, checks and МЭ."""

import pytest

from rules.engine.display.display_hooks import DisplayHooks
from rules.trepet.combat import pool
from tests.rules.trepet.arena import ALCHEMIST, DUMMY, WALKER, Arena, duel, item, key, pair, read

SWORDSMAN = ALCHEMIST.but(items=(item("sword", heft=1),))


def rolled(hero, *faces, **options):
    """The hero's second turn, which starts with these faces."""
    game, me, foe = duel(hero, **options)
    return game.until(foe).act("end", dice=faces), me, foe


def test_only_lucky_dice_combine_and_their_order_matters():
    game, _, _ = rolled(ALCHEMIST, 2, 3, 5, 4, 6)
    assert game.choices("combo") == {
        "Атака+Защита": "Урон 2, Защита 1",
        "Защита+Атака": "Урон 1, Защита 2",
        "Атака": "Урон 1",
        "Защита": "Защита 1",
    }
    assert all(o.unlisted for o in game.step("combo").options if o.refusal)
    assert game.refused("combo", combination=key("А+Ф")) == "trepet-die-not-lucky"
    assert game.refused("combo", combination=key("Маг")) == "trepet-die-missing"
    assert game.refused("combo", combination="attack+attack") == "not-an-option"


def test_dice_that_only_begin_a_combination_are_refused_as_they_stand():
    game, _, foe = duel()
    game.lucky("А+Ф+З+С")
    assert game.refused("combo", combination=key("А+Ф+З")) == "trepet-no-such-combination"
    assert game.refused("attack", target=foe, combination=key("А+С")) == "trepet-no-such-combination"
    assert game.refused("attack", target=foe, combination=key("Ф+А")) == "trepet-not-an-attack"


def test_a_weapon_die_fills_an_attack_slot_and_each_die_is_spent_once():
    game, _, foe = rolled(SWORDSMAN, 1, 6, 2, 3, 5, 1)
    game.act("attack", target=foe, combination=key("А+Ф+М"), place="torso")
    assert game.refused("attack", target=foe, combination=key("А+Ф")) == "trepet-die-spent"
    game.act("attack", target=foe, combination=key("А"), place="torso")
    assert game[foe].wounds == {"torso": 7}
    assert game.refused("attack", target=foe) == "trepet-no-damage"
    assert game.refused("combo", combination=key("А")) == "trepet-die-spent"


@pytest.mark.parametrize(("heft", "largest"), [(1, 5), (2, 5), (3, 4), (4, 3), (5, 2), (6, 1), (7, 0)])
def test_heft_limits_the_combinations_that_an_item_die_joins(heft, largest):
    game, _, _ = duel(ALCHEMIST.but(items=(item("sword", heft=heft),)))
    options = {o.value: o.refusal for o in game.lucky("sword З Ф М С").step("combo").options}
    for size, name in enumerate(["А", "А+Ф", "А+Ф+М", "А+Ф+М+С", "А+З+Ф+М+С"], 1):
        refusal = options[key(name)]
        assert (refusal and refusal.code) == (None if size <= largest else "trepet-die-too-heavy")


@pytest.mark.parametrize(("heft", "allowed"), [(1, True), (2, False)])
def test_only_the_lightest_dice_join_a_group_combination(heft, allowed):
    game, _, walker, _ = pair(heroes=(ALCHEMIST.but(items=(item("sword", heft=heft),)), WALKER))
    game.lucky("sword Ф").until(walker).lucky("А+Ф")
    assert ("Атака+Физ и Атака+Физ" in game.choices("combo")) == allowed


def test_the_heavier_die_is_spent_first():
    game, me, foe = duel(ALCHEMIST.but(items=(item("club"),)))
    game.lucky("А club З").act("attack", target=foe, combination=key("А+З"))
    assert game.ready(me) == ["А"]


def test_quality_and_wear_bound_an_items_lucky_faces():
    game, me, _ = duel(SWORDSMAN)
    sword = game.gear(me, "sword").id
    game.act("item", creature=me, item=sword, tag="quality", value=5).act(
        "item", creature=me, item=sword, value=3
    )
    passed = [face for face in range(1, 7) if succeeds(game, me, "меч", face)]
    assert passed == [3, 4, 5]
    assert game.refused("item", creature=me, item=sword, value=7) == "not-an-option"
    assert game.refused("item", creature=me, item=sword, value="magic") == "not-an-option"


def succeeds(game, actor, dice, *faces, **given):
    return "успех" in game.act("check", actor=actor, die_names=dice, dice=faces, **given).said()


def test_the_gm_chooses_the_slot_of_an_items_die():
    game, me, _ = duel(ALCHEMIST.but(items=(item("lens"),)))
    game.act("item", creature=me, item=game.gear(me, "lens").id, tag="die", value="mental")
    assert game.lucky("lens").choices("combo") == {"Мент": "Подготовка 1"}


@pytest.mark.parametrize("typed", ["Ф+М", "ф м", "physical+mental", "Физ, Мент", "P + M"])
def test_a_check_needs_every_named_die_to_be_lucky(typed):
    game = Arena()
    me = game.add(ALCHEMIST, "A1")
    assert not succeeds(game, me, typed, 2, 4)
    assert succeeds(game, me, typed, 3, 1)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Маг", "trepet-die-unknown"),
        ("Ф+ы", "trepet-die-unknown"),
        ("+", "trepet-check-size"),
        ("Ф " * 9, "trepet-check-size"),
    ],
)
def test_a_check_of_dice_that_are_not_there_is_refused(typed, code):
    game = Arena()
    assert game.refused("check", actor=game.add(ALCHEMIST, "A1"), die_names=typed) == code


@pytest.mark.parametrize(
    ("thing", "use", "best"),
    [
        ("линза", "proper", 5),
        ("линза", "makeshift", 3),
        ("линза", "unfit", 1),
        ("стилет", "makeshift", 2),
        ("сухари", "proper", 6),
    ],
)
def test_an_item_used_off_label_has_worse_odds(thing, use, best):
    game = Arena()
    me = game.add(
        ALCHEMIST.but(items=tuple(item(name, "packed") for name in ("lens", "stiletto", "rations"))), "A1"
    )
    assert [face for face in range(1, 7) if succeeds(game, me, thing, face, use=use)] == [*range(1, best + 1)]


def test_the_gm_changes_lucky_faces():
    game, me, foe = duel()
    game.act("luck", creature=me, die="all", faces="0").act("luck", creature=me, die="attack", faces="1, 4–6")
    assert game.until(foe).act("end", dice=[5, 1, 1, 1, 1]).ready(me) == ["А"]
    for bad in ("7", "4-2", "много", "", "1-"):
        assert game.refused("luck", creature=me, die="attack", faces=bad) == "trepet-faces-unreadable"


def test_one_personal_and_one_item_die_may_be_rerolled_each_turn():
    game, me, foe = duel(SWORDSMAN)
    game.act("reroll", die="attack", dice=[2])
    assert game.refused("reroll", die="physical") == "trepet-no-rerolls"
    game.act("reroll", die=game.gear(me, "sword").id, dice=[3])
    assert game.ready(me) == ["А", "Меч"]
    assert "reroll" not in game.offered()
    game.until(me).combo("А", target=foe)
    assert game.refused("reroll", die="attack") == "trepet-die-spent"
    assert game.act("reroll", die="physical", dice=[1]).ready(me) == ["Ф"]


def test_a_reroll_shows_what_it_could_open():
    game, me, _ = duel()
    game.lucky("А+М")
    hints = game.choices("reroll")
    # The best that it opens is Attack + Physical + Mental.
    assert (hints["Физический"], hints["Атака"]) == ("50% → Урон 6", "уже удачный")
    assert "\n" not in read(game.step("reroll").prompt)
    dice = game.ruleset.hooks(DisplayHooks).turn_budget(game.sight(), game[me]).dice
    assert [read(die.label) for die in dice if die.advised] == ["Физический", "Социальный"]


def test_a_combination_names_the_dice_that_it_takes():
    game, _, _ = duel()
    game.lucky("А+Ф+М")
    taken = {option.value: option.dice for option in game.step("combo").open_options}
    assert taken["attack+physical"] == ["attack", "physical"]


@pytest.mark.parametrize(
    ("head_lost", "preparation", "left"),
    [(0, 0, (1, 1, 0)), (2, 0, (0, 1, 0)), (3, 0, (0, 0, 0)), (3, 3, (0, 0, 3)), (4, 0, (1, 1, 0))],
)
def test_head_wounds_take_the_personal_reroll_first(head_lost, preparation, left):
    game, me, _ = duel(ALCHEMIST.but(wounds={"head": head_lost}))
    if preparation:
        game.afflict(me, "preparation", preparation)
    assert pool.rerolls_left(game.sight(), game[me]) == left


def test_a_second_magic_die_comes_from_an_artefact():
    game, me, _ = duel(WALKER.but(mana=7, items=(item("amulet", "worn"),)))
    game.lucky("Маг amulet Ф").act("combo", combination=key("Маг+Маг+Ф"))
    assert game[me].mana == 10


def test_concentration_rolls_its_die_at_once_but_spends_the_first():
    game, me, _ = duel(WALKER)
    game.lucky("Маг М Ф").act("combo", combination=key("М+Маг"), dice=[1])
    assert game.ready(me) == ["Ф", "Маг"]
    assert game.refused("combo", combination=key("Маг+Маг+Ф")) == "trepet-die-spent"


def test_mana_is_paid_and_too_little_is_refused():
    game, me, foe = duel(WALKER, at="E2")
    assert game.hit("Маг+Ф+А", foe) == 6
    assert game[me].mana == 6
    assert game.set(me, "mana", 3).no_combo("Маг+Ф+А", target=foe) == "trepet-mana-short"


def test_a_mage_regains_one_mana_every_third_round():
    game, me, _ = duel(WALKER.but(mana=3))
    assert [game.until(me)[me].mana for _ in range(6)] == [3, 3, 4, 4, 4, 5]


def test_mana_outside_a_fight():
    game = Arena()
    me = game.add(WALKER, "A1")
    assert game.refused("mana", actor=me, purpose="rest", amount=1) == "trepet-mana-full"
    assert game.act("mana", actor=me, purpose="spend", amount=9)[me].mana == 1
    assert game.refused("mana", actor=me, purpose="spend", amount=2) == "trepet-mana-short"
    assert game.act("mana", actor=me, purpose="rest", amount=2)[me].mana == 5
    assert game.act("mana", actor=me, purpose="meditate", amount=1)[me].mana == 9
    game.act("status", creature=me, effect="surge", level=4).act("give", creature=me, item="ember")
    assert game.act("mana", actor=me, purpose="meditate", amount=60)[me].mana == 17
    assert game.act("status", creature=me, effect="surge", rounds="off")[me].mana == 13
    game.add(DUMMY, "C3")
    assert game.begin().refused("mana", actor=me, purpose="rest", amount=1) == "trepet-not-in-fight"


def test_a_heavy_load_costs_physical_and_defence_their_highest_face():
    game, me, _ = rolled(ALCHEMIST.but(items=(item("rope", "packed", count=13),)), 3, 3, 3, 6, 6)
    assert game.ready(me) == ["А"]
    assert game.act("reroll", die="physical", dice=[2]).ready(me) == ["А", "Ф"]


def test_a_packed_item_gives_no_check_in_a_fight():
    game, me, _ = duel(ALCHEMIST.but(items=(item("lens", "packed"),)))
    assert game.refused("check", actor=me, die_names="М+линза") == "trepet-packed-away"
