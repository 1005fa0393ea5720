"""If everyone visits once a day, in any order, nine rounds in ten finish within their day.

`FIGHTS=100 pytest -s` on this file plays more fights, and prints the figures.
"""

import os

import pytest

from tests.rules.features.week import measure

FIGHTS = int(os.environ.get("FIGHTS", "16"))
each_game = pytest.mark.parametrize("game", ["trepet", "farlands"])


def tally(game, fights, **ways):
    found = measure(game, range(fights), **ways)
    print(f"\n{game}, {fights} fights, {ways or 'no plans'}: {found}")
    return found


@each_game
def test_with_plans_and_autoplay_nine_rounds_in_ten_are_on_time(game):
    found = tally(game, FIGHTS, players="plans", gm="autoplay")
    assert found.on_time + found.late >= 2 * FIGHTS
    assert found.share >= 0.9, found


@each_game
def test_the_gm_may_plan_for_each_enemy_instead(game):
    found = tally(game, FIGHTS // 4, players="plans", gm="plans")
    assert found.share >= 0.9, found


@each_game
def test_without_plans_most_rounds_are_late(game):
    found = tally(game, FIGHTS // 4)
    assert found.share < 0.5, found
