"""The world map: what the party sees, what a route costs, and who decides."""

from dataclasses import replace

import pytest

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from tests.rules.trepet.arena import ALCHEMIST, NEWCOMER, RULES, WALKER, read
from tests.rules.trepet.road import Road, packed

PLAIN = ["." * 20]
DRIFTING = ("stress", "fatigue", "hunger", "thirst", "joy", "will", "hygiene")


def known(game):
    return RULES.hooks(DisplayHooks).atlas(game.sight(game.mine))


def test_a_new_hero_crosses_four_cells_of_plain():
    game = Road(NEWCOMER, PLAIN).act("travel", cell="D1", stretch="whole")
    assert (game.hours, game.state("fatigue")) == (6, (5, 2))
    assert game.act("travel", cell="E1", stretch="whole").hours == 10
    assert [game.state(key) for key in DRIFTING] == [(4, 8), (5, 6), (2, 8), (3, 2), (3, -4), (3, -4), (5, 4)]


@pytest.mark.parametrize(
    ("symbols", "hours", "points"),
    [
        (",sm", 3, [2, 4, 2, 3, -1, -1, 1]),
        ("t", 5, [2, 4, 2, 3, -1, -1, 1]),
        ("n*", 5, [3, 5, 2, 3, -1, -1, 1]),
        ("^v", 11, [3, 5, 3, 4, -2, -2, 2]),
        ("jwdcg", 11, [4, 6, 3, 4, -2, -2, 2]),
    ],
)
def test_each_terrain_takes_its_hours_and_points(symbols, hours, points):
    for symbol in symbols:
        game = Road(land=["." + symbol]).act("travel", cell="B1", stretch="cell")
        assert (game.hours, [game.state(key)[1] for key in DRIFTING]) == (hours, points)


@pytest.mark.parametrize(
    ("levels", "points"),
    [
        ({"stress": 6}, {"fatigue": 5, "hunger": 3, "thirst": 4}),
        ({"stress": 2}, {"fatigue": 3, "hunger": 1, "thirst": 2}),
        ({"hunger": 6}, {"fatigue": 5, "immunity": 1}),
        ({"cold": 5}, {"joy": -2, "thirst": 3}),
        ({"heat": 6}, {"joy": -2, "thirst": 5}),
        ({"will": 10}, {"stress": 0}),
    ],
)
def test_states_speed_and_slow_one_another(levels, points):
    game = Road(land=PLAIN).at(**levels).act("travel", cell="B1", stretch="cell")
    assert {key: game.state(key)[1] for key in points} == points


def test_the_most_tired_sets_the_pace_and_a_day_ends_at_twelve_hours():
    game = Road(land=PLAIN)
    game.add(WALKER, "B1", states={"fatigue": 5})
    game.act("travel", cell="H1", stretch="day")
    assert (game.land.party.label, game.hours, len(game.land.route)) == ("D1", 12, 4)
    assert game.refused("march", stretch="day") == "travel-time-to-camp"
    assert game.act("march", stretch="cell").hours == 16, "a forced march"
    assert game.act("camp").act("march", stretch="day").land.party.label == "H1"


def test_with_supplies_a_party_is_sound_after_days_on_the_road():
    game = Road(ALCHEMIST.but(items=packed(rations=6, water=12)), PLAIN, calm_start=True)
    game.act("travel", cell="T1", stretch="whole")
    # Four cells on the first day, and five a day once rested.
    assert (game.land.party.label, game.hours // 24 + 1) == ("T1", 4)
    assert max(game.state(key)[0] for key in ("hunger", "thirst", "stress")) <= 5


@pytest.mark.parametrize(
    ("cell", "hint", "hours"),
    [("B1", "2 ч", 2), ("E1", "от 8 ч до 1 д 4 ч", 10), ("H1", "от 1 д 2 ч до 2 д 4 ч", 30)],
)
def test_a_destination_counts_the_nights_and_the_tiring_on_the_way(cell, hint, hours):
    game = Road(NEWCOMER, PLAIN)
    game.act("atlas_reveal", change="show", cells="A1-T1")
    assert read(next(o for o in game.step("travel").options if o.value == cell).hint) == hint
    assert game.act("travel", cell=cell, stretch="whole").hours == hours


def test_the_preview_is_what_then_happens_and_warns_of_the_first_critical_cell():
    game = Road(land=PLAIN).at(thirst=7)
    before = game.world
    step = game.step("travel", cell="G1")
    text = read(step.prompt)
    assert "⚠️ Ира: Жажда 8, Обезвоживание (E1, Равнина)" in text
    assert ([o.risky for o in step.open_options], game.world) == ([True, True, False, False], before)
    game.act("travel", cell="G1", stretch="whole")
    assert f"Жажда 7→{game.state('thirst')[0]}" in text
    assert "1 д 4 ч → День 2, 12:00" in text
    assert game.hours == 28


def test_a_player_proposes_and_the_gm_lets_it_run_or_breaks_it_off():
    game = Road(land=PLAIN)
    assert game.no("travel", cell="D1", stretch="whole") == "not-an-option"
    game.do("travel", cell="D1")
    assert (game.hours, game.waiting(), game.no("march")) == (0, ["route"], "gm-only")
    game.decide("yes", stretch="cell").act("halt")
    assert (game.land.party.label, game.land.route, game.waiting()) == ("B1", (), [])
    game.act("option", option="free_travel", value=True).do("travel", cell="C1", stretch="whole").do("camp")
    assert (game.land.party.label, game.hours) == ("C1", 24)


def test_water_takes_a_bridge_or_a_boat():
    game = Road(land=[".~.", ".~.", ".~."])
    assert game.refused("travel", cell="C1", stretch="whole") == "travel-needs-boat"
    game.act("atlas_paint", land="=", cells="B3").act("travel", cell="C1", stretch="plan")
    assert [cell.label for cell in game.land.route] == ["A2", "A3", "B3", "C3", "C2", "C1"]
    game.act("give", creature=game.me, item="boat").act("travel", cell="C1", stretch="whole")
    assert game.hours == 3 + 2


def test_a_route_into_the_unknown_betrays_nothing_and_stops_at_water():
    def asked(land):
        game = Road(land=land, free_travel=True)
        steps = game.step("travel", by=game.mine), game.step("travel", by=game.mine, cell="H1")
        return game, [replace(step, options=list(step.options)) for step in steps]

    game, steps = asked(["......~.."])
    assert steps == asked(["......j^."])[1]
    game.do("travel", cell="H1", stretch="whole")
    assert (game.land.party.label, game.land.route) == ("F1", ())


@pytest.mark.parametrize(
    ("sight", "hour", "open_ground", "forest"),
    [
        (1, 12, 7, 2),
        (4, 12, 4, 2),
        (5, 12, 2, 1),
        (9, 12, 1, 1),
        (10, 12, 0, 0),
        (2, 23, 3, 3),
        (4, 23, 1, 1),
        (8, 23, 0, 0),
    ],
)
def test_how_far_the_eyes_reach(sight, hour, open_ground, forest):
    game = Road().at(sight=sight).act("time", span=f"{hour - 8}h").act("atlas", width=21, height=2)
    game.act("atlas_paint", land="t", cells="A2-J2").act("atlas_reveal", change="hide", cells="A1-U2")
    row = known(game).rows[1]
    assert (row[11:].count("."), row.count("t")) == (open_ground, forest)


def test_the_best_eyes_count_and_what_was_seen_stays_seen():
    game = Road(ALCHEMIST.but(states={"sight": 10}), PLAIN)
    game.add(WALKER, "B1", states={"sight": 3})
    assert known(game.act("travel", cell="C1", stretch="whole")).rows == ("." * 8 + "?" * 12,)
    assert Cell(8, 0) in RULES.hooks(DisplayHooks).atlas(game.sight()).unseen


def test_a_hidden_place_is_kept_from_the_party_until_it_stops_them():
    game = Road(land=PLAIN).act("atlas_place", name="Логово", visibility="hidden", cell="C1")
    game.act("atlas_place", name="Город", visibility="open", cell="T1")
    assert (known(game).places, game.said(gm=False)) == ({}, "")
    assert "Логово" not in read(game.step("travel", by=game.mine, cell="C1").prompt)
    assert "Логово" not in game.act("travel", cell="C1", stretch="plan").said(gm=False)
    game.act("travel", cell="E1", stretch="whole")
    assert (game.land.party.label, [read(name) for name in known(game).places.values()]) == ("C1", ["Логово"])
    assert game.decide("2").hero.experience == 2
    assert len(game.act("atlas_place", name="-", cell="T1").land.places) == 1


def test_the_map_grows_keeps_its_cells_and_is_drawn_only_in_private():
    game = Road(land=["..", ".t"], at="B2").act("atlas", width=3, height=3)
    assert game.land.rows == ("...", ".t.", "...")
    assert game.refused("atlas_paint", land="t", cells="D1") == "cell-outside"
    assert game.refused("atlas", width=41, height=3) == "number-out-of-range"
    in_the_group = Viewer(gm=True, in_public=True)
    assert game.refused("atlas_paint", by=in_the_group, land="t", cells="A1") == "secret-in-public"
    assert game.begin().refused("travel", cell="A1", stretch="cell") == "not-in-a-fight"
