"""The grid, the turn's actions, control zones, reactions, cover and light."""

import pytest

from rules.engine.display.shades import shades
from rules.engine.state.grid import Cell
from rules.farlands.combat.paths import Paths
from tests.rules.farlands.duel import APART, ARCHER, BANDIT, BOW, HERO, RULES, Duel, gear, off_hand, ranked


def metres(game):
    return game[game.hero].turn.metres


def test_two_straight_and_four_diagonal_cells_are_one_action():
    game = Duel(at=APART).act("move", cell="G5")
    assert metres(game) == 16
    assert game[game.hero].turn.moves == 1
    assert game.act("defend").refused("move", cell="H5") == "farlands-too-far"


def test_a_split_move_costs_the_same_and_may_surround_an_attack():
    game = Duel(bandit=BANDIT.but(items=BOW), at=("A5", "E5"))
    game.act("move", cell="B5").act("move", cell="D5").attack(1).act("move", cell="C5")
    assert metres(game) == 6 + 8


def test_a_full_action_runs_three_times_the_speed():
    game = Duel(at=APART)
    assert game.refused("move", cell="Z1") == "farlands-too-far"
    assert metres(game.act("move", cell="Y1")) == 48
    assert "бег" in game.said()


def test_walking_backwards_costs_double_and_keeps_the_facing():
    game = Duel(at=("K1", "Z9")).act("back_away", cell="G1")
    assert (metres(game), game[game.hero].facing) == (16, "e")


def test_difficult_ground_costs_double_and_walls_do_not_part():
    game = Duel(rows=[".,.#.", "###.."], at=("A1", "E1"))
    assert metres(game.act("move", cell="C1")) == 6
    assert game.refused("move", cell="D2") == "farlands-too-far"


@pytest.mark.parametrize(("cell", "cost"), [("B5", 8), ("B4", 12)])
def test_an_ordinary_step_out_of_a_zone_costs_four_times_as_much(cell, cost):
    game = Duel()
    assert Paths(game.of(game.hero)).cost([Cell.parse(cell)]) == cost


@pytest.mark.parametrize(("others", "left"), [((), 8), (("D4",), 5)])
def test_withdrawing_leaves_less_for_each_enemy(others, left):
    game = Duel(others=[(BANDIT, cell) for cell in others]).act("withdraw", cell="B5")
    assert 16 - metres(game) + 2 == left
    assert not game.told("reacted")


def test_four_enemies_leave_nothing_of_a_withdrawal():
    game = Duel(others=[(BANDIT, cell) for cell in ("D4", "D6", "C4")]).attack(1)
    assert game.refused("withdraw", cell="B5") == "farlands-too-far"
    assert game.act("move", cell="B6")[game.hero].turn.moves == 0


def test_a_shift_is_free_and_safe_but_is_the_turns_only_move():
    game = (
        Duel(ranked(HERO, agility=3).but(items=(gear("greataxe"),)))
        .attack(1)
        .attack(1)
        .act("move", cell="B4")
    )
    assert not game.told("reacted")
    game = Duel().act("move", cell="B5")
    assert game.refused("move", cell="A5") == "farlands-movement-over"


def leaving(**hero):
    """The hero has walked up to the bandit, so a shift is no longer open and a step is all that fits."""
    game = Duel(HERO.but(**hero), at=("B5", "D5"), others=[(BANDIT.but(items=BOW), "D4")])
    game.act("back_away", cell="C5").attack(1)
    return game


def test_leaving_a_zone_provokes_a_parting_blow():
    game = leaving()
    assert "Разбойник" in game.hints("move")["B5"]
    game.act("move", cell="B5", dice=[15, 5, 1, 1])
    assert (game[game.hero].health, game[game.hero].cell.label) == (13, "B5")


def test_one_who_is_faster_gets_away():
    assert not leaving(parameters={**HERO.parameters, "build": 4}).act("move", cell="B5").told("reacted")


KNIFEMAN = HERO.but(items=(gear("knife"),))


def test_a_longer_weapon_strikes_first():
    game = Duel(KNIFEMAN, at=("A5", "F5"))
    assert game.step("move").options[0].risky
    assert game.act("move", cell="E5", dice=[1]).of(game.bandit).reactions_left == 0
    assert not Duel(at=("A5", "F5")).act("move", cell="E5").told("reacted")


def test_an_enemy_who_is_already_engaged_has_no_first_strike():
    game = Duel(KNIFEMAN, at=("A5", "F5"), others=[(HERO, "G5")])
    assert not game.act("move", cell="E5").told("reacted")


def approached(order):
    game = Duel(bandit=BANDIT.but(items=(gear("knife"),)), at=("A5", "F5"))
    return game.act("orders", by=game.player, order=order).act("end")


def test_a_standing_order_can_forgo_a_reaction():
    assert not approached("never").act("move", cell="B5").told("attacked")


@pytest.mark.parametrize(("answer", "dice", "health"), [("yes", [10, 1, 2, 3], 10), ("no", [], 16)])
def test_a_reaction_that_is_asked_for_holds_up_the_move(answer, dice, health):
    game = approached("ask").act("move", cell="B5")
    assert game.refused("end") == "question-first"
    game.answer(answer, dice, by=game.player)
    assert (game[game.bandit].health, game[game.bandit].cell.label) == (health, "B5")
    assert game.act("end").up == game.hero


def test_a_waiting_reaction_survives_what_the_gm_changes_meanwhile():
    game = approached("ask").act("move", cell="B5")
    game.act("place", creature=game.bandit, cell="M1").answer("yes")
    assert (game.told("attacked"), game[game.bandit].cell.label) == ([], "M1")


def test_reactions_and_quick_actions_share_a_pool_that_refills_as_the_turn_ends():
    game = approached("always")
    game.change(game.hero, cards=(RULES.book.cards["mighty_blow"],))
    game.act("move", cell="B5", dice=[1]).act("end").act("cast", card="mighty_blow")
    assert game.refused("cast", card="mighty_blow") == "farlands-action-spent"
    assert game.refused("charge", target=game.bandit) == "farlands-quick-or-full"
    assert game.act("end").of(game.hero).reactions_left == 2


def test_two_allies_share_a_cell_and_a_third_or_an_enemy_does_not():
    game = Duel(at=("A1", "A3"), others=[(HERO, "C1"), (HERO, "E1"), (HERO, "E1")])
    assert game.refused("move", cell="E1") == game.refused("move", cell="A3") == "cell-taken"
    assert game.act("move", cell="C1")[game.hero].cell.label == "C1"


@pytest.mark.parametrize(("dice", "cell"), [([7, 10], "E5"), ([6, 10, 1], "C5")])
def test_getting_through_an_enemy_is_opposed_athletics(dice, cell):
    game = Duel()
    assert game.act("slip_past", target=game.bandit, dice=dice)[game.hero].cell.label == cell
    assert metres(game) == 4


@pytest.mark.parametrize(("dice", "cells"), [([7, 10], ["D5", "D4"]), ([6, 10, 1], ["C5", "D5"])])
def test_shoving_an_enemy_aside_is_opposed_athletics(dice, cells):
    game = Duel()
    game.act("shove", target=game.bandit, cell="D4", dice=dice)
    assert ([game[name].cell.label for name in (game.hero, game.bandit)], metres(game)) == (cells, 2)


def test_the_way_past_a_shoved_enemy_is_open():
    game = Duel()
    assert game.refused("shove", target=game.bandit, cell="F5") == "farlands-shove-too-far"
    game.act("shove", target=game.bandit, cell="D4", dice=[20, 1])
    assert game.refused("shove", target=game.bandit, cell="D3") == "farlands-already-past"
    assert metres(game.act("move", cell="G5")) == 8
    game = Duel(bandit=BANDIT.but(size="large"))
    assert game.refused("shove", target=game.bandit, cell="D4") == "farlands-too-large"


def test_a_move_into_something_hidden_stops_there():
    game = Duel(rows=["." * 9], at=("A1", "I1"), others=[(BANDIT.but(hidden=True), "D1")])
    assert "F1" in game.hints("move", by=game.player)
    game.act("move", by=game.player, cell="F1")
    assert (game[game.hero].cell.label, metres(game)) == ("C1", 4)
    assert "Разбойник" not in game.said(gm=False)


def test_standing_up_takes_half_of_the_speed():
    game = Duel(at=APART)
    game.afflict(game.hero, "prone").act("stand")
    assert (metres(game), game.has(game.hero, "prone")) == (8, False)


@pytest.mark.parametrize(("row", "defence"), [("....o.", 15), (".o....", 13), ("......", 13)])
def test_low_cover_protects_whoever_is_behind_it(row, defence):
    assert Duel(ARCHER, rows=[row], at=("A1", "F1")).attack(1).last_attack()[1] == defence


def test_full_cover_blocks_a_shot():
    game = Duel(ARCHER, rows=["...#.."], at=("A1", "F1"))
    assert game.refused("attack", target=game.bandit) == "farlands-full-cover"
    game = Duel(ARCHER, rows=["....o."], at=("A1", "F1"))
    assert game.afflict(game.bandit, "prone").refused("attack", target=game.bandit) == "farlands-full-cover"


def test_a_shooter_steps_out_of_high_cover_and_back():
    game = Duel(ARCHER, rows=[".T....", "......"], at=("A1", "F1")).attack(1)
    assert (metres(game), game[game.hero].cell.label) == (4, "A1")


def test_dim_light_costs_two_for_each_started_ten_metres():
    assert Duel(ARCHER, at=("A1", "M2")).act("light", light="dim").attack(1).last_attack()[:2] == (0, 11)
    assert Duel().act("light", light="dim").attack(1).last_attack()[:2] == (4, 11)


@pytest.mark.parametrize(("cell", "numbers"), [("C1", (6, 13)), ("E1", (4, 11)), ("F1", (1, 7))])
def test_a_torch_lights_four_metres_and_dimly_eight(cell, numbers):
    torchbearer = HERO.but(items=(off_hand("torch"),))
    game = Duel(ARCHER, at=("E3", cell), others=[(torchbearer, "A1")]).act("light", light="dark")
    assert game.attack(1).last_attack()[:2] == numbers


def test_night_vision_sees_one_step_better():
    game = Duel(HERO.but(night_vision=True)).act("light", light="dark")
    assert game.attack(1).last_attack()[0] == 4
    assert (game.of(game.hero).defence().total, game.of(game.hero).bonus("reflex").total) == (13, 3)


def test_the_map_is_marked_where_a_fire_does_not_reach():
    game = Duel(rows=["*......"], at=("B1", "C1")).act("light", light="dark")
    marks = {cell.label: look for look, area in shades(game.sight()).items() for cell in area}
    assert marks == {"D1": "dim", "E1": "dim", "F1": "dark", "G1": "dark"}


@pytest.mark.parametrize(
    ("weight", "speed", "defence"), [(35, 16, 15), (43.75, 8, 13), (44, 4, 10), (52.5, 4, 10), (53, 0, 10)]
)
def test_load_past_the_limit_slows_and_exposes(weight, speed, defence):
    trifles = gear("rope", "packed", weight=0.4, count=50)
    game = Duel(HERO.but(items=(gear("rope", "packed", weight=weight), trifles)))
    assert (game.of(game.hero).speed.total, game.of(game.hero).defence().total) == (speed, defence)


def test_a_second_bulky_item_needs_a_harness():
    game = Duel(HERO.but(items=(gear("tent", "packed", count=2),)))
    assert game.has(game.hero, "lightly_loaded")
    assert not game.act("give", creature=game.hero, item="pack_frame").has(game.hero, "lightly_loaded")
