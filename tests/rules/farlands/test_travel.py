"""Journeys. The book has none, so the expected values are those of our own rule."""

import pytest

from rules.engine.scene.clock import DAY, HOUR
from rules.engine.state.grid import Cell
from rules.farlands.camp import sites
from rules.farlands.character.profile import Profile
from rules.features.requests import gm_requests
from rules.features.travel import world_map
from tests.rules.engine.party import Party, player


def on(row):
    game = Party("farlands")
    game.arrange(lambda play: play.keep(world_map.unexplored((row,), Cell(0, 0))))
    assert Profile(game.sight(), game[game.ira]).speed.total == 16
    return game.act("atlas_reveal", cells=f"A1-{Cell(len(row) - 1, 0).label}")


def minutes(game):
    return game.sight().scene.clock - 8 * HOUR


@pytest.mark.parametrize(("symbol", "hours"), [(".", 2), ("f", 4), ("^", 8)])
def test_a_cell_takes_its_share_of_an_eight_hour_march(symbol, hours):
    assert minutes(on("." + symbol).act("travel", cell="B1", stretch="whole")) == hours * HOUR


def test_the_slowest_hero_sets_the_pace():
    game = on("...")
    game.act("set", creature=game.bob, field="speed", value=8)
    assert minutes(game.act("travel", cell="B1", stretch="whole")) == 4 * HOUR


def test_a_long_way_camps_each_night_and_leaves_no_camp_behind():
    game = on("." * 10).act("camp").act("roof", value="shelter").act("travel", cell="J1", stretch="whole")
    assert minutes(game) == 2 * DAY + 2 * HOUR
    assert (sites.camp_of(game.sight()), sites.site_of(game.sight()).roof) == (None, "none")


def test_a_camp_made_by_hand_ends_the_days_march():
    game = on("." * 10).act("travel", cell="J1", stretch="day")
    assert game.refused("march", stretch="day") == "travel-time-to-camp"
    game.act("camp").act("night").act("march", stretch="day")
    assert world_map.of(game.sight()).party.label == "I1"


def test_a_player_proposes_a_route_and_the_gm_sets_it_going():
    game = on("....")
    game.act("travel", by=player(game.ira), cell="C1")
    (request,) = gm_requests.waiting(game.sight(), "route")
    game.act("allow_route", request=request.id, verdict="yes", stretch="whole")
    assert world_map.of(game.sight()).party.label == "C1"
