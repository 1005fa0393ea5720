"""Remedies, helping the fallen, and what rest and ОО can mend."""

import pytest

from tests.rules.trepet.arena import ALCHEMIST, WALKER, item, player, read
from tests.rules.trepet.road import Road, packed


@pytest.mark.parametrize("own", [True, False])
def test_a_bandage_names_its_only_patient_before_it_is_used(own):
    game = Road(ALCHEMIST.but(items=packed(bandage=1)))
    friend = game.add(WALKER, "B1")
    patient = game.me if own else friend
    game.change(patient, wounds={"torso": 2})
    step = game.step("use", by=game.mine, item=game.gear(game.me, "bandage").id)
    assert [read(option.label) for option in step.options] == [f"{game[patient].name.ru} Торс"]
    assert step.default == (f"{game.me}:torso" if own else None)


@pytest.mark.parametrize(("wear", "dice", "left"), [(1, [], 1), (6, [5], 4), (6, [6], 1)])
def test_a_weathered_draught_rolls_its_die_and_is_spent_either_way(wear, dice, left):
    game = Road(ALCHEMIST.but(items=(item("healing_draught", "packed", wear=wear),), wounds={"torso": 4}))
    game.use("healing_draught", dice=dice)
    assert (game.hero.wounds, game.owned()) == ({"torso": left}, {})


def test_food_never_fails():
    game = Road(ALCHEMIST.but(items=(item("rations", "packed", wear=6),))).at(hunger=4)
    assert game.use("rations").state("hunger") == (3, 0)


def test_a_companion_gives_the_unconscious_water_and_brings_them_round():
    game = Road(ALCHEMIST.but(items=packed(water=2)))
    friend = game.add(WALKER, "F6", life="unconscious", states={"thirst": 7})
    assert game.use("water", whom=friend)[friend].states["thirst"] == 6
    assert game.refused("bring_round", by=player(friend), ally=friend) == "trepet-not-awake"
    game.do("bring_round", ally=friend)
    assert (game[friend].life, game.hours * 60) == ("awake", pytest.approx(5))
    assert "bring_round" not in game.offered(game.mine)


def test_a_hero_with_no_arms_needs_help_to_drink():
    game = Road(ALCHEMIST.but(items=packed(water=1), wounds={"left_arm": 6, "right_arm": 6})).at(thirst=5)
    assert game.no("use", item=game.gear(game.me, "water").id) == "trepet-no-hands"
    friend = game.add(WALKER.but(items=packed(water=1)), "B1")
    game.act("use", by=player(friend), item=game.gear(friend, "water").id, whom=game.me)
    assert game.state("thirst") == (4, 0)


@pytest.mark.parametrize(
    ("way", "asked", "mana", "minutes"), [("meditate", 2, 8, 2), ("meditate", 99, 10, 3), ("rest", 3, 6, 3)]
)
def test_mana_returns_only_as_the_minutes_pass(way, asked, mana, minutes):
    game = Road(WALKER.but(mana=0)).do("mana", purpose=way, amount=asked)
    assert (game.hero.mana, game.hours * 60) == (mana, pytest.approx(minutes))


def seized():
    game = Road(ALCHEMIST.but(experience=9)).at(fatigue=9)
    assert game.set(game.me, "fatigue", "+1", dice=[4]).hero.life == "dying"
    return game


def test_xp_rerolls_a_fatal_seizure():
    game = seized()
    assert game.do("spend", way="reroll", dice=[4]).hero.life == "dying"
    assert game.do("spend", way="reroll", dice=[3]).hero.life == "awake"
    assert (game.hero.experience, game.sight().scene.questions) == (7, ())
    assert game.no("spend", way="reroll") == "trepet-nothing-to-reroll"


def test_xp_buys_the_seizure_check_until_the_gm_has_ruled():
    game = seized().do("spend", way="check").decide("yes")
    assert (game.hero.life, game.hero.experience) == ("awake", 6)
    assert seized().answer("spare").no("spend", way="check") == "trepet-no-failed-check"


def test_xp_rerolls_a_faint_or_a_disease_until_the_clock_moves():
    game = Road(ALCHEMIST.but(experience=9))
    game.act("ail", creature=game.me, ailment="disease", dice=[4])
    assert game.do("spend", way="reroll", dice=[3]).hero.ailments == ()
    assert game.set(game.me, "pain", "+8", dice=[4]).do("spend", way="reroll", dice=[3]).hero.awake
    game.act("ail", creature=game.me, ailment="disease", dice=[4]).act("time", span="1m")
    assert game.no("spend", way="reroll") == "trepet-nothing-to-reroll"


@pytest.mark.parametrize(("stress", "after"), [(4, (5, 0)), (6, (7, 5))])
def test_high_stress_makes_an_irritant_worse(stress, after):
    game = Road().at(stress=stress)
    assert game.act("routine", creature=game.me, routine="irritant").state("stress") == after
