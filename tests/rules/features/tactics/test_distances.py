"""The steps to a goal are those of a walk that tries every neighbour."""

import random

import pytest

from backend.table import games
from rules.engine.state.doors import Door
from rules.engine.state.grid import STRAIGHT, Cell, Edge
from rules.engine.state.maps import BattleMap
from rules.features.tactics.distances import NO_WAY, steps_to

LEGEND = games.ruleset("trepet").terrain


@pytest.mark.parametrize("seed", range(10))
def test_steps_go_round_rock_and_thin_walls(seed):
    rng = random.Random(seed)
    ground = BattleMap(rows=tuple("".join(rng.choices("....#", k=9)) for _ in range(7)), legend=LEGEND)
    cells = list(ground.cells())
    edges = [Edge(cell, near) for cell in cells for near in cell.around(("e", "s")) if ground.holds(near)]
    ground = ground.but(walls=frozenset(rng.sample(edges, 25)))
    assert ground.open_cells() == list(filter(ground.is_open, cells))
    goals = rng.sample(ground.open_cells(), 2)

    walked, queue = dict.fromkeys(goals, 0), list(goals)
    for cell in queue:
        for near in cell.around(STRAIGHT):
            if near not in walked and ground.can_step(cell, near):
                walked[near] = walked[cell] + 1
                queue.append(near)

    steps = steps_to(ground, goals)
    rng.shuffle(cells)
    assert [steps(cell) for cell in cells] == [walked.get(cell, NO_WAY) for cell in cells]


@pytest.mark.parametrize(("state", "expected"), [("closed", 3), ("locked", NO_WAY)])
@pytest.mark.parametrize("at", [Cell(1, 0), Edge(Cell(1, 0), Cell(2, 0))])
def test_only_a_door_that_can_be_opened_is_a_way(at, state, expected):
    ground = BattleMap(rows=("....", *["####"] * 3), legend=LEGEND, doors=(Door(at=at, state=state),))
    assert steps_to(ground, [Cell(3, 0)])(Cell(0, 0)) == expected
