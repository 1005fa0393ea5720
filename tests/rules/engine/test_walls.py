"""Thin walls and doors, in the geometry and in each game's fights."""

import random

import pytest

from backend.table import games
from rules.engine.combat.routes import CLOSED, Footing, Routes
from rules.engine.gear import heaps
from rules.engine.state.doors import Door
from rules.engine.state.grid import Cell, Edge, read_place, split_places
from rules.engine.state.maps import BattleMap
from rules.farlands.combat import ground as farlands
from rules.trepet.combat import ground as trepet
from tests.rules.engine.party import Party, player

at = Cell.parse


def plan(walls, rows=("....",) * 4, doors=()):
    edges = split_places(walls, len(rows[0]), len(rows))[1] if walls else ()
    return BattleMap(rows=rows, legend=games.ruleset("trepet").terrain, walls=edges, doors=doors)


@pytest.mark.parametrize(
    ("walls", "rows", "passes"),
    [
        ("A1/B1", ("..", ".."), True),
        ("A1/B1 B1/B2", ("..", ".."), True),
        ("A1/B1 A2/B2", ("..", ".."), False),
        ("A1/B1 A1/A2", ("..", ".."), False),
        ("A1/B1", ("..", "#."), False),
    ],
)
def test_a_diagonal_passes_the_end_of_a_wall_but_no_joint(walls, rows, passes):
    ground = plan(walls, rows)
    for start, end in ((at("A1"), at("B2")), (at("B2"), at("A1"))):
        assert (ground.can_step(start, end), ground.is_walled_off(start, end)) == (passes, not passes)


def test_a_shut_door_stops_a_line_but_is_itself_in_view():
    ground = plan("", doors=[Door(at="B1")])
    assert [ground.is_walled_off(at("A1"), at(end)) for end in ("B1", "D1")] == [False, True]
    assert not ground.with_doors_open().is_walled_off(at("A1"), at("D1"))


@pytest.mark.parametrize("seed", range(10))
def test_routes_agree_with_steps_and_lines_are_symmetric(seed):
    rng = random.Random(seed)
    ground = plan("", tuple("".join(rng.choices(".#", (8, 1), k=6)) for _ in range(6)))
    cells = list(ground.cells())
    edges = [Edge(cell, near) for cell in cells for near in cell.around(("e", "s")) if ground.holds(near)]
    ground = ground.but(walls=frozenset(rng.sample(edges, 18)))
    for place in (*rng.sample(edges, 4), *rng.sample(cells, 2)):
        ground = ground.with_door(Door(at=place, state=rng.choice(("open", "closed"))))
    assert BattleMap.model_validate_json(ground.model_dump_json()) == ground
    footing = Footing.on(ground, (CLOSED, 1), (CLOSED, 1))
    for cell in filter(ground.is_open, cells):
        assert {*Routes(footing, cell, 1)} - {cell} == {c for c in cell.around() if ground.can_step(cell, c)}
        assert all(ground.is_walled_off(cell, c) == ground.is_walled_off(c, cell) for c in cells)


def test_a_route_crosses_the_largest_map():
    ground = plan("AX1/AY1-AX99/AY99", ("." * 100,) * 100)
    routes = Routes(Footing.on(ground, (CLOSED, 1), (CLOSED, CLOSED)), at("A1"), 1000)
    assert routes[at("CV1")].cost == 3 * 99


def test_a_smaller_map_loses_the_walls_and_doors_that_are_cut_off():
    ground = plan("A1/B1 C1/D1", doors=[Door(at="C2/D2"), Door(at="B3")]).resized(3, 4)
    assert ground.barriers == {read_place("A1/B1"), at("B3")}


@pytest.fixture
def parted(game):
    """Боб on C2 faces the orc on D2, with a wall from top to bottom between them and a door in it."""
    game.act("wall", places="C1/D1-C12/D12").act("door", at="C2/D2")
    game.change(game.orc, cell=at("D2"), facing="w")
    game.change(game.bob, facing="e")
    return game


def test_nobody_strikes_or_walks_through_a_closed_door(parted):
    game, bob = parted, player(parted.bob)
    game.fight_until(game.bob)
    if game.ruleset.name == "trepet":
        bout = game[game.bob].bout
        game.change(game.bob, bout=bout.but(pool=tuple(throw.but(face=1) for throw in bout.pool)))
    why = game.refused("attack", target=game.orc, by=bob)
    assert why in ("behind-wall", "trepet-behind-cover")
    cells = game.step("move", by=bob).open_options
    assert max(at(option.value).x for option in cells) == 2
    # Nor does the orc threaten anyone who walks away.
    assert not any(option.risky for option in cells)
    game.act("open", door="D2", by=bob)
    assert any(option.risky for option in game.step("move", by=bob).open_options)


def test_loot_is_out_of_reach_behind_a_wall(parted):
    game = parted
    game.fight_until(game.bob)
    assert heaps.out_of_reach(game.sight(), game[game.bob], at("D3")).code == "too-far-to-reach"
    assert heaps.out_of_reach(game.sight(), game[game.bob], at("C3")) is None


def test_an_automatic_turn_opens_the_door_to_the_enemy(parted):
    game = parted
    game.fight_until(game.orc)
    assert "Орк opens the door at C2/D2" in game.act("auto").said("en")


def test_an_automatic_turn_walks_round_a_wall(game):
    game.act("wall", places="C1/D1-C4/D4").change(game.orc, cell=at("D2"))
    game.fight_until(game.orc)
    cell = game.act("auto")[game.orc].cell
    assert cell.y >= 3 or cell.x <= 2


def test_trepet_pushes_and_areas_stop_at_a_wall():
    game = Party("trepet").act("wall", places="E1/F1-E12/F12")
    assert [cell.label for cell in trepet.free_line(game.sight(), at("C2"), "e", 5)] == ["D2", "E2"]
    game.change(game.orc, cell=at("F2"))
    game.act("hurt", creature=game.bob, amount=1, part="torso", radius=4)
    assert [bool(game[c].wounds) for c in (game.ira, game.bob, game.orc)] == [True, True, False]
    assert [trepet.is_by_cover(game.sight(), at(cell)) for cell in ("D5", "E5")] == [False, True]


def test_farlands_has_full_cover_behind_a_wall_and_none_through_an_open_door():
    ground = plan("B1/C1-B4/C4").with_door(Door(at="B2/C2", state="open"))
    assert [farlands.cover(ground, at(f"A{row}"), at(f"D{row}")) for row in (1, 2)] == ["full", "none"]


def test_farlands_shoves_nobody_through_a_wall():
    game = Party("farlands").act("wall", places="D1/E1-D12/E12")
    game.change(game.orc, cell=at("D2"))
    game.fight_until(game.bob)
    cells = game.step("shove", by=player(game.bob), target=game.orc).open_options
    assert {option.value for option in cells} == {"C1", "C3", "D1", "D3"}


@pytest.mark.parametrize("seed", range(3))
def test_random_fights_never_cross_a_wall(game, seed):
    """Боб and the orc share a room whose only door is sealed, and Ира is outside it."""
    rng = random.Random(seed)
    game.act("wall", places="C1-E3").act("door", at="C2/B2", state="locked", difficulty="sealed")
    game.change(game.orc, cell=at("E2"))
    health = game[game.ira].model_dump(include={"health", "wounds"})
    game.act("fight")
    for _ in range(40):
        if game.sight().in_fight:
            game.play_at_random(rng)
        inside = [2 <= game[c].cell.x <= 4 and game[c].cell.y <= 2 for c in (game.ira, game.bob, game.orc)]
        assert inside == [False, True, True]
    assert game[game.ira].model_dump(include={"health", "wounds"}) == health
