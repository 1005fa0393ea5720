"""States outside battle: points, limits, time, food, camp, ailments and the senses."""

import pytest

from rules.engine.language.phrases import Text
from rules.trepet.character.personal_state import Habits
from tests.rules.trepet.arena import ALCHEMIST, RULES, WALKER, player, read
from tests.rules.trepet.road import Road, packed

GOURMET = ALCHEMIST.but(
    habits=Habits(loved=("sweet", "homely"), hated=("spicy", "plants"), calming=(Text.of("петь"),)),
    states={"will": 4, "joy": 4, "hunger": 5},
)


def push(game, state, points, **given):
    return game.act("routine", creature=game.me, routine=state, points=points, **given).state(state)


def test_ten_points_either_way_move_a_level_and_the_remainder_stays():
    game = Road()
    assert [push(game, "cold", n) for n in (7, 5, -11, -3)] == [(3, 7), (4, 2), (4, -9), (3, -2)]
    assert push(Road(points_per_level=4), "cold", 9) == (5, 1)


def test_nothing_is_saved_up_beyond_a_limit():
    game = Road()
    assert (push(game, "hunger", -45), push(game, "hunger", 10)) == ((1, 0), (2, 0))
    assert push(game, "stress", -30) == (4, 0), "Грусть holds it"


@pytest.mark.parametrize("state", ["joy", "will"])
def test_the_ends_of_joy_and_will_give_way_only_to_one_strong_source(state):
    game = Road().at(**{state: 1})
    assert [push(game, state, n)[0] for n in (30, 30, 39, 40)] == [1, 1, 1, 5]
    game.at(**{state: 10})
    assert [game.set(game.me, state, shift).state(state)[0] for shift in ("-6", "-7")] == [10, 3]


def test_detachment_stops_only_natural_stress():
    game = Road().at(will=10)
    assert game.act("routine", creature=game.me, routine="battle").state("stress") == (4, 0)
    assert game.act("routine", creature=game.me, routine="irritant").state("stress") == (5, 0)


def test_high_stress_brings_a_bad_trait_and_then_the_gms_control():
    game = Road()
    assert game.set(game.me, "stress", "+4").waiting() == ["flaw"]
    assert read(game.decide("trait", trait="tremor").hero.traits[0].name) == "Дрожь в руках"
    assert game.set(game.me, "stress", "+1").decide("shared").hero.control == "shared"
    game.do("check", die_names="mental", dice=[1])
    game.set(game.me, "stress", "+1").decide("gm")
    assert game.no("check", die_names="mental") == "trepet-gm-has-control"
    game.set(game.me, "control", "player").do("check", die_names="mental", dice=[1])


def test_an_idle_day_costs_eight_points_of_hunger_and_twelve_of_thirst():
    game = Road().act("time", span="15h")
    assert game.hero.points == {}
    assert (game.act("time", span="1h").state("hunger"), game.state("thirst")) == ((2, 8), (3, 2))
    assert Road().at(heat=6).act("time", span="1d").state("thirst") == (3, 8)


def test_without_water_a_hero_wastes_and_dies_on_the_seventh_day():
    game = Road().act("time", span="5d")
    assert (game.state("thirst"), game.waiting()) == ((8, 0), ["wasting"])
    assert game.decide("waste").hero.wounds == {"torso": 1}
    assert [game.act("time", span="1d", until="end").hero.life for _ in range(2)] == ["awake", "dying"]


def test_both_points_of_a_day_go_to_the_part_with_the_largest_share_lost():
    game = Road(ALCHEMIST.but(wounds={"right_arm": 3, "torso": 2}))
    assert game.act("time", span="1d").hero.wounds == {"right_arm": 1, "torso": 2}


@pytest.mark.parametrize(("fatigue", "left"), [(5, [3, 1, 0, 0]), (7, [4, 3, 2, 1]), (8, [5, 5, 5, 4])])
def test_poor_states_slow_regeneration_and_fractions_carry_over(fatigue, left):
    game = Road(ALCHEMIST.but(wounds={"left_leg": 5})).at(fatigue=fatigue, thirst=1)
    days = (game.at(fatigue=fatigue).act("time", span="1d", manner="toil") for _ in left)
    assert [day.hero.wounds.get("left_leg", 0) for day in days] == left


def test_a_troll_mends_fast_the_undead_never_and_a_lost_limb_stays_lost():
    game = Road(ALCHEMIST.but(wounds={"left_arm": 6}))
    others = [
        game.add(RULES.bestiary[n], cell, wounds={"torso": 9})
        for n, cell in (("troll", "C3"), ("deadman", "D3"))
    ]
    game.act("time", span="1d")
    assert [game[name].wounds for name in (game.me, *others)] == [{"left_arm": 6}, {}, {"torso": 9}]
    assert "Тролль" not in game.said(gm=False)


def test_mana_returns_with_time_and_a_potion_raises_it_for_a_while():
    game = Road(WALKER.but(mana=1, items=packed(clarity=1)))
    assert game.act("time", span="2m").hero.mana == 5
    assert game.use("clarity").act("time", span="1m").hero.mana == 8
    assert game.do("mana", purpose="meditate", amount=1).hero.mana == 13
    assert (game.act("time", span="4h").hero.mana, game.hero.traits) == (10, ())


@pytest.mark.parametrize(
    ("food", "joy"), [("rations", 4), ("honey_cake", 5), ("pepper_sausage", 3), ("porridge", 3)]
)
def test_a_meal_feeds_and_its_taste_moves_joy(food, joy):
    game = Road(GOURMET.but(items=packed(**{food: 2}))).use(food)
    assert (game.state("hunger"), game.state("joy"), game.owned()) == ((4, 0), (joy, 0), {food: 1})


def test_calming_helps_once_a_day_and_water_needs_a_shore():
    game = Road(GOURMET, ["..~"]).at(stress=7)
    assert game.do("care", how="calm1").state("stress") == (6, 0)
    assert (game.no("care", how="calm1"), game.no("care", how="wash")) == (
        "trepet-calmed-today",
        "trepet-no-water-near",
    )
    game.act("atlas_party", cell="B1").do("care", how="wash").do("care", how="drink").do("care", how="fill")
    assert (game.state("hygiene"), game.state("thirst"), game.owned()) == ((3, 0), (1, 0), {"water": 4})
    assert game.act("time", span="1d", manner="toil").do("care", how="calm1").state("stress") == (5, 0)


def test_a_camp_feeds_from_plain_supplies_and_sleeps_until_the_morning():
    game = Road(GOURMET.but(items=packed(pepper_sausage=5, rations=5, water=5))).at(
        fatigue=6, thirst=3, will=5
    )
    game.act("time", span="10h").act("camp")
    assert game.hours == 24
    assert {key: game.state(key) for key in ("fatigue", "stress", "joy", "will", "hunger", "thirst")} == {
        "fatigue": (4, 0),
        "stress": (3, 0),
        "joy": (4, 5),
        "will": (5, 0),
        "hunger": (2, 8),
        "thirst": (2, -8),
    }
    assert game.owned() == {"pepper_sausage": 5, "rations": 2, "water": 2}
    game.act("camp", supplies="fast")
    assert (game.state("fatigue"), game.state("stress"), game.owned()["water"]) == ((3, 0), (3, 0), 2)


def test_a_players_camp_waits_for_the_gm_and_its_preview_warns():
    game = Road().act("time", span="5h").at(thirst=7)
    step = game.step("camp", by=game.mine, supplies="eat")
    assert "⚠️ Ира: Жажда 8, Обезвоживание" in read(step.prompt)
    assert (game.do("camp").hours, game.flagged()) == (5, ["waiting"])
    assert game.decide("yes").hours == 24


def test_the_gm_changes_what_a_routine_does():
    game = Road(GOURMET.but(items=packed(rations=1))).act("house_rule", number="meal.hunger", value="-25")
    assert game.use("rations").state("hunger") == (3, -5)
    assert game.refused("house_rule", number="price.trait", value=-1) == "number-outside"


def test_bleeding_drains_its_part_stops_regeneration_and_takes_a_bandage_each():
    game = Road(ALCHEMIST.but(items=packed(bandage=2)))
    for part in ("left_arm", "right_leg"):
        game.act("ail", creature=game.me, ailment="bleeding", part=part, loss=1, pace="hour")
    assert game.act("time", span="2h").hero.wounds == {"left_arm": 2, "right_leg": 2}
    game.use("bandage", heal=f"{game.me}:left_arm", dice=[1]).act("time", span="1h")
    assert game.hero.wounds == {"left_arm": 1, "right_leg": 3}
    game.use("bandage", heal=f"{game.me}:right_leg", dice=[1]).act(
        "ail", creature=game.me, ailment="poison", pace="day"
    )
    assert game.act("time", span="1d").hero.wounds == {"left_arm": 1, "right_leg": 2, "torso": 1}
    assert game.act("ail", creature=game.me, ailment="poison:torso").hero.ailments == ()


def test_an_ailment_by_the_round_bites_as_each_round_ends_and_runs_out():
    game = Road()
    game.act(
        "ail", creature=game.me, ailment="poison", part="left_leg", loss=1, pace="round", times=2
    ).begin()
    assert [game.until(game.me).hero.wounds["left_leg"] for _ in range(3)] == [1, 2, 2]


@pytest.mark.parametrize(
    ("immunity", "hygiene", "least"),
    [(4, 5, 4), (3, 5, 5), (1, 5, 6), (4, 2, 6), (6, 7, 2), (8, 4, 3), (5, 9, 2)],
)
def test_immunity_and_hygiene_shift_a_disease_check(immunity, hygiene, least):
    game = Road(ALCHEMIST.but(items=packed(fever_powder=1))).at(immunity=immunity, hygiene=hygiene)
    ill = [
        bool(game.act("ail", creature=game.me, ailment="disease", dice=[face]).hero.ailments)
        for face in (least - 1, least)
    ]
    assert (ill, game.use("fever_powder", dice=[1]).hero.ailments) == ([False, True], ())


def test_breath_lasts_longer_with_will_and_ends_in_a_faint():
    def used(seconds, **levels):
        game = Road().at(**levels)
        return game.act("breath", creature=game.me, seconds=seconds)

    assert [used(30, **at).state("breath")[0] for at in ({}, {"will": 8}, {"fatigue": 6})] == [5, 3, 6]
    game = used(60)
    assert (game.hero.life, game.act("breath", creature=game.me, seconds=0).state("breath")) == (
        "unconscious",
        (0, 0),
    )


@pytest.mark.parametrize(
    ("strength", "distance", "worst"),
    [
        ("usual", "far", 2),
        ("faint", "near", 4),
        ("usual", "usual", 5),
        ("usual", "near", 7),
        ("strong", "near", 9),
    ],
)
def test_a_sound_is_described_only_to_those_who_hear_it(strength, distance, worst):
    game = Road().at(hearing=worst)
    other = game.add(WALKER, "B1", states={"hearing": worst + 1})
    game.act("sense", sense="hearing", strength=strength, distance=distance, text="Шорох")
    assert (game.heard(game.mine), game.heard(player(other))) == ("Ира · Слух: Шорох", "")
