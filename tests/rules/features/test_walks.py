"""Walking outside a fight, following a leader, beats and the GM's hold."""

import pytest

from rules.engine.state.grid import Cell
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.harness import word

#: A corridor along row 2, with a bend down column H.
BEND = ["#" * 12, "#.......####", *["#######.####"] * 6, "#" * 12]


def walk(game, cell, who=None):
    who = who or game.ira
    return game.act("walk", by=player(who), cell=cell)


def at(game, *names):
    return " ".join(game[name].cell.label for name in names)


def clock(game):
    return game.sight().scene.clock


@pytest.fixture(params=GAMES)
def corridor(request):
    game = Party(request.param, BEND)
    game.change(game.ira, cell=Cell.parse("C2"))
    game.change(game.bob, cell=Cell.parse("B2"))
    return game


def test_a_walk_goes_round_walls_and_takes_time(corridor):
    before = clock(corridor)
    walk(corridor, "H4")
    assert at(corridor, corridor.ira, corridor.bob) == "H4 B2"
    assert corridor[corridor.ira].facing == "s"
    assert corridor.said() == "👣 Ира идёт на H4."
    assert clock(corridor) > before


def test_difficult_ground_takes_twice_as_long():
    """The plain hero's speed is 14 m, so a minute is seven cells."""
    spent = []
    for symbol in ".,":
        game = Party("farlands", ["#" * 18, "#.." + symbol * 15, *["#" * 18] * 7])
        game.change(game.orc, cell=Cell(17, 1))
        game.change(game.ira, pins={"speed": 14})
        before = clock(game)
        walk(game, "Q2")
        spent.append(clock(game) - before)
    # One step onto C2, and fourteen more.
    assert spent == [3, 5]


def test_the_near_cells_are_offered_with_their_paths(corridor):
    step = corridor.step("walk", by=player(corridor.ira))
    word([step.prompt, list(step.options)])
    plain = {option.value: option.via for option in step.options if not option.featured}
    assert plain["E2"] == "D2"
    assert plain.keys().isdisjoint({"B2", "C2", "A1"})


def test_a_walk_to_a_creature_ends_beside_it(corridor):
    walk(corridor, "H8")
    assert at(corridor, corridor.ira) == "H7"
    assert corridor.refused("walk", by=player(corridor.ira), cell="H8") == "cell-taken"


@pytest.mark.parametrize(("cell", "code"), [("C2", "cell-own"), ("A1", "cell-taken"), ("Z9", "cell-outside")])
def test_a_cell_that_cannot_be_walked_to_is_refused(corridor, cell, code):
    assert corridor.refused("walk", by=player(corridor.ira), cell=cell) == code


def test_an_enemy_bars_a_corridor_and_a_friend_does_not(corridor):
    walk(corridor, "E2", corridor.bob)
    assert at(corridor, corridor.bob) == "E2"
    corridor.change(corridor.orc, cell=Cell.parse("H4"))
    assert corridor.refused("walk", by=player(corridor.ira), cell="H6") == "walk-no-way"


def test_nobody_walks_another_players_hero_or_in_a_fight(corridor):
    fields = {"by": player(corridor.ira), "cell": "F2"}
    assert corridor.refused("walk", actor=corridor.bob, **fields) == "not-your-creature"
    corridor.act("fight")
    assert corridor.refused("walk", **fields) == "not-in-a-fight"


def test_followers_come_after_the_leader_until_they_walk_off(corridor):
    corridor.act("lead", by=player(corridor.ira))
    walk(corridor, "G2")
    assert at(corridor, corridor.ira, corridor.bob) == "G2 F2"
    assert corridor.said() == "👣 Ира идёт на G2, следом — Боб."
    walk(corridor, "D2", corridor.bob)
    walk(corridor, "H4")
    assert at(corridor, corridor.ira, corridor.bob) == "H4 D2"


def test_two_heroes_never_follow_each_other(corridor):
    corridor.act("follow", by=player(corridor.bob), leader=corridor.ira)
    corridor.act("follow", by=player(corridor.ira), leader=corridor.bob)
    assert (corridor[corridor.ira].leader, corridor[corridor.bob].leader) == (corridor.bob, "")
    corridor.act("follow", by=player(corridor.ira), leader="off")
    assert not corridor[corridor.ira].leader


def test_a_follower_with_no_way_is_named(corridor):
    corridor.act("lead", by=player(corridor.ira))
    corridor.change(corridor.ira, cell=Cell.parse("E2"))
    corridor.act("paint", terrain="#", cell="D2")
    walk(corridor, "G2")
    assert at(corridor, corridor.bob) == "B2"
    assert "Не может идти следом: Боб" in corridor.said()


def test_the_gm_holds_the_party_and_lets_it_go(corridor):
    corridor.act("hold_party")
    assert corridor.refused("walk", by=player(corridor.ira), cell="F2") == "party-is-held"
    corridor.act("walk", actor=corridor.ira, cell="E2")
    corridor.act("release_party")
    assert at(walk(corridor, "F2"), corridor.ira) == "F2"
    assert corridor.refused("release_party") == "party-is-free"


def test_walking_into_a_hidden_creature_halts_the_party_and_calls_the_gm(corridor):
    corridor.change(corridor.orc, cell=Cell.parse("F2"), hidden=True)
    # In «Дальние края» its Stealth beats the walker's Notice.
    dice = [20, 1] if corridor.ruleset.name == "farlands" else []
    corridor.act("walk", by=player(corridor.ira), cell="H4", dice=dice)
    assert at(corridor, corridor.ira) == "E2"
    assert not corridor[corridor.orc].hidden
    assert corridor.sight().scene.hold.call
    assert "слово за мастером" in corridor.said(gm=False)
    assert corridor.refused("walk", by=player(corridor.bob), cell="C2") == "party-is-held"
    corridor.act("fight")
    assert corridor.sight().scene.hold is None


def test_fog_that_is_lifted_by_hand_stops_a_walk_at_its_edge(corridor):
    corridor.act("fog", mode="cover", cells="F1-L9")
    fog = corridor.sight().map.fog
    walk(corridor, "K2")
    assert (at(corridor, corridor.ira), corridor.sight().map.fog) == ("E2", fog)
    assert "до K2 не дойти" in corridor.said()
    assert corridor.refused("walk", by=player(corridor.ira), cell="K2") == "walk-barred"


def test_a_patrol_takes_a_step_for_each_of_the_partys(corridor):
    corridor.act("patrol", creature=corridor.orc, cells="H5")
    assert not corridor.said(gm=False)
    walk(corridor, "E2")
    assert at(corridor, corridor.orc) == "H6"
    walk(corridor, "C2")
    assert at(corridor, corridor.orc) == "H6"
    assert corridor[corridor.orc].facing == "s"
    corridor.act("patrol", creature=corridor.orc, cells="H6")
    walk(corridor, "E2")
    assert at(corridor, corridor.orc) == "H6"


def test_a_patrol_that_comes_out_of_the_fog_halts_the_walker(corridor):
    corridor.act("fog", mode="cover", cells="H6-H8")
    corridor.act("patrol", creature=corridor.orc, cells="H3")
    walk(corridor, "H2")
    assert at(corridor, corridor.ira, corridor.orc) == "F2 H5"
    assert corridor.sight().scene.hold.call
    corridor.act("release_party")
    walk(corridor, "D2")
    assert corridor.sight().scene.hold is None


def test_a_beat_needs_a_way(corridor):
    corridor.act("paint", terrain="#", cell="H5")
    assert corridor.refused("patrol", creature=corridor.orc, cells="H3") == "walk-no-way"
    assert corridor.refused("patrol", creature=corridor.orc, cells="A1") == "cell-taken"


def test_with_sight_a_walk_into_the_unknown_opens_a_door_and_halts_at_a_stranger(corridor):
    corridor.act("door", at="H4/H5").act("fog", mode="cover_all").act("sight", on=True)
    assert corridor[corridor.orc].hidden
    walk(corridor, "H2")
    assert corridor.sight().scene.hold is None
    walk(corridor, "H7")
    assert at(corridor, corridor.ira) in ("H4", "H5")
    assert corridor.sight().map.doors[0].state == "open"
    assert not corridor[corridor.orc].hidden
    assert corridor.sight().scene.hold.call


def test_a_walk_into_the_unknown_ends_at_the_first_wall(corridor):
    corridor.act("fog", mode="cover_all").act("sight", on=True)
    walk(corridor, "L2")
    assert corridor[corridor.ira].cell.x == Cell.parse("H2").x
