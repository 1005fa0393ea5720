"""Sleep and the lack of it, the states that slow one another, and what food does for Радость."""

import pytest

from rules.trepet.character.personal_state import Habits
from tests.rules.trepet.arena import ALCHEMIST, read
from tests.rules.trepet.road import Road, packed

PLAIN = ["." * 8]
SWEET_TOOTH = ALCHEMIST.but(habits=Habits(loved=("sweet",)), items=packed(honey_cake=8, water=4))
FED = ALCHEMIST.but(items=packed(rations=10, water=16))


def test_a_favourite_food_cheers_once_a_day():
    game = Road(SWEET_TOOTH).at(joy=5)
    for _ in range(7):
        game.use("honey_cake")
    assert game.state("joy") == (6, 0)
    assert game.act("time", span="16h").use("honey_cake").state("joy") == (7, 0)


def test_neither_food_nor_drugs_buy_happiness():
    assert Road(SWEET_TOOTH).at(joy=7).use("honey_cake").state("joy") == (7, 0)
    game = Road(ALCHEMIST.but(items=packed(sun_drops=2))).at(joy=1)
    assert [game.use("sun_drops").state("joy") for _ in range(2)] == [(5, 0), (9, 0)]
    assert Road(ALCHEMIST.but(items=packed(sun_drops=1))).at(joy=8).use("sun_drops").state("joy") == (9, 0)


@pytest.mark.parametrize(
    ("levels", "key", "points"),
    [
        ({"hunger": 1, "thirst": 1}, "fatigue", 3),
        ({"cold": 1, "heat": 1}, "joy", 0),
        ({"cold": 5}, "joy", -2),
        ({"cold": 7}, "joy", -3),
        ({"cold": 9}, "joy", -4),
    ],
)
def test_good_levels_slow_the_wear_of_a_plain_and_each_bad_one_adds_to_it(levels, key, points):
    game = Road(land=PLAIN).at(**levels).act("travel", cell="B1", stretch="cell")
    assert game.state(key)[1] == points


def test_immunity_recovers_over_well_fed_nights():
    game = Road(FED).at(immunity=7)
    assert game.act("time", span="4d").state("immunity") == (6, -2)
    assert game.act("time", span="8d").state("immunity") == (4, 0)
    assert Road().at(immunity=7, hunger=6).act("camp").state("immunity") == (7, 0)


def test_a_hungry_night_rests_but_does_not_cheer():
    low = {"fatigue": 6, "joy": 3, "will": 3}
    fed, hungry = Road(FED).at(**low).act("camp"), Road().at(**low, hunger=6).act("camp")
    assert (fed.state("joy"), fed.state("will")) == ((3, 5), (3, 5))
    assert (hungry.state("joy"), hungry.state("will"), hungry.state("fatigue")) == ((3, 0), (3, 0), (4, 0))


def test_days_without_sleep_tire():
    game = Road(FED)
    for _ in range(3):
        game.act("time", span="1d", manner="toil")
    assert game.state("fatigue") == (6, 0)
    assert Road(FED).act("time", span="3d").state("fatigue") == (3, 0)


def test_each_cell_at_the_last_level_of_fatigue_is_another_seizure():
    game = Road(land=PLAIN).at(fatigue=10)
    for cell in ("B1", "C1"):
        assert "приступ: на д6 — 3" in game.act("travel", cell=cell, stretch="cell", dice=[3]).said()


def test_a_lost_leg_slows_the_party():
    hours = [
        Road(ALCHEMIST.but(wounds=wounds), land=PLAIN).act("travel", cell="B1", stretch="cell").hours
        for wounds in ({}, {"left_leg": 8})
    ]
    assert hours == [2, 4]


@pytest.mark.parametrize("stretch", ["day", "whole"])
def test_a_journey_stops_before_a_seizure_is_rolled(stretch):
    game = Road(FED.but(points={"fatigue": 2}), land=PLAIN).at(fatigue=9)
    assert "умереть от приступа" in read(game.step("travel", cell="D1").prompt)
    assert "умереть от приступа" in game.act("travel", cell="D1", stretch=stretch).said()
    assert (game.land.party.label, game.state("fatigue")) == ("B1", (9, 6))
    assert game.refused("march", stretch=stretch) == "trepet-seizure-ahead"
    assert game.act("camp").state("fatigue") == (8, -4)


def test_sleepless_time_stops_before_a_seizure_unless_it_goes_to_the_end():
    game = Road(FED.but(is_up_late=True)).at(fatigue=9)
    assert [o.value for o in game.step("time", span="1d", manner="toil").options] == ["safe", "end"]
    assert (game.act("time", span="1d", manner="toil").hours, game.state("fatigue")) == (15, (9, 0))
    assert game.act("time", span="2h", manner="toil", until="end", dice=[4]).hero.life == "dying"


def test_a_fatal_seizure_on_the_road_stands_until_xp_or_the_gm_mends_it():
    game = Road(ALCHEMIST.but(experience=1), land=PLAIN).at(fatigue=10)
    (risk,) = (option for option in game.step("travel", cell="C1").options if option.value == "cell")
    assert (risk.risky, risk.unlisted, "Приступ" in read(risk.warning)) == (True, False, True)
    assert game.act("travel", cell="C1", stretch="cell", dice=[4]).hero.life == "dying"
    assert (game.land.party.label, game.do("spend", way="reroll", dice=[3]).hero.life) == ("B1", "awake")
