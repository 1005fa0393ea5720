"""Remedies, helping the fallen, and what rest and ОО can mend."""

import pytest

from rules.trepet.character.personal_state import Ailment
from tests.rules.trepet.arena import ALCHEMIST, WALKER, duel, item, player, read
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


def spoilt(hero=ALCHEMIST):
    draught = item("healing_draught", "ready", wear=6)
    return hero.but(items=(draught,), wounds={"torso": 4}, experience=9)


def test_xp_rerolls_a_remedys_die_or_buys_its_success_until_the_clock_moves():
    def wasted():
        return Road(spoilt()).use("healing_draught", dice=[5])

    game = wasted().do("spend", way="reroll", dice=[5]).do("spend", way="reroll", dice=[6])
    assert (game.hero.wounds, game.hero.experience) == ({"torso": 1}, 7)
    assert game.no("spend", way="reroll") == "trepet-nothing-to-reroll"
    assert wasted().do("spend", way="check").decide("yes").hero.wounds == {"torso": 1}
    assert wasted().act("time", span="1m").no("spend", way="reroll") == "trepet-nothing-to-reroll"


def test_in_a_fight_a_remedys_die_stands_beside_the_pool_for_that_round():
    game, me, _ = duel(spoilt())
    game.act("use", actor=me, item=game.gear(me, "healing_draught").id, dice=[5])
    assert "Целебный отвар" in game.choices("spend", actor=me, way="reroll")
    world = game.world
    assert game.act("spend", actor=me, way="reroll", subject="remedy", dice=[6]).health(me) == 9
    game.world = world
    assert "Целебный отвар" not in game.until(me).choices("spend", actor=me, way="reroll")


def test_xp_rerolls_the_will_roll_that_has_handed_the_hero_to_the_gm():
    game = Road(ALCHEMIST.but(experience=9)).at(will=1)
    game.act("hurt", creature=game.me, amount=1, dice=[5])
    assert game.no("spend", way="reroll") == "trepet-nothing-to-reroll", "the roll is the GM's secret so far"
    assert game.decide("gm").do("spend", way="reroll", dice=[4]).hero.control == "gm"
    assert game.do("spend", way="reroll", dice=[3]).hero.control == "player"


def test_xp_cannot_buy_off_a_psychosis():
    game = Road(ALCHEMIST.but(experience=9)).at(stress=8, joy=4)
    assert game.set(game.me, "stress", "+1").decide("gm").no("spend", way="check") == "trepet-no-failed-check"


def test_xp_rerolls_a_missed_token_of_will():
    game, me, foe = duel(ALCHEMIST.but(states={"will": 7}, experience=1))
    game.combo("А+Ф", target=foe, place="torso", dice=[3])
    assert game.act("spend", actor=me, way="reroll", subject="token", dice=[4])[me].will_tokens == 1


def test_a_hero_with_no_arms_cannot_craft():
    bench = packed(herbs=2, water=1, mortar=1, alembic=1)
    game = Road(ALCHEMIST.but(items=bench, wounds={"left_arm": 6, "right_arm": 6}))
    assert game.no("craft", recipe="healing_draught") == "trepet-no-hands"


def test_the_clock_names_the_bleeding_that_would_kill():
    bleeding = Ailment(kind="bleeding", part="torso", loss=1, pace="hour")
    game = Road()
    game.add(WALKER, "B1", life="unconscious", wounds={"torso": 6}, ailments=(bleeding,))
    assert "не выживет Ян (Кровотечение (Торс))" in game.act("time", span="8h").said()


def test_xp_is_not_taken_for_a_reroll_that_would_open_no_lock():
    game, me, _ = duel(ALCHEMIST.but(experience=1), at="A1")
    game.act("door", at="E5/F5", state="locked")
    game.act("open", by=player(me), door="E5", method="force", dice=[6])
    assert game.refused("spend", actor=me, way="reroll") == "trepet-nothing-to-reroll"
