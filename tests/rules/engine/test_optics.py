"""Areas, and the view from a cell, against the plain ways of working them out."""

import random
from itertools import pairwise

import pytest

from backend.table import games
from rules.engine.state import optics
from rules.engine.state.areas import Area
from rules.engine.state.doors import Door
from rules.engine.state.grid import Cell, Edge, write_cells
from rules.engine.state.maps import BattleMap
from rules.farlands.combat.ground import cover, metres

TERRAIN = games.ruleset("farlands").terrain


def random_map(rng):
    width, height, solid = rng.randint(4, 16), rng.randint(4, 16), rng.choice((0, 0.05, 0.25))
    rows = tuple("".join(rng.choices(".#o", (1, solid, 0.05), k=width)) for _ in range(height))
    ground, thin = BattleMap(rows=rows, legend=TERRAIN), rng.choice((0, 0.03, 0.2))
    edges = [Edge(a, a.step(side)) for a in ground.cells() for side in "es" if ground.holds(a.step(side))]
    ground = ground.but(walls=frozenset(edge for edge in edges if rng.random() < thin))
    for place in (*rng.sample(edges, 2), rng.choice(list(ground.cells()))):
        ground = ground.with_door(Door(at=place, state=rng.choice(("open", "closed", "secret"))))
    return ground


@pytest.mark.parametrize("seed", range(25))
def test_sight_takes_the_line_of_attack_and_is_symmetric(seed):
    ground = random_map(rng := random.Random(seed))
    obstacles, cells = optics.obstacles_of(ground), list(ground.cells())
    eyes = rng.sample(cells, 5)
    for eye in eyes:
        free = {c for c in cells if cover(ground, eye, c) != "full" and not ground.is_walled_off(eye, c)}
        assert set(optics.view_from(obstacles, eye)) == free
        assert set(optics.view_from(obstacles, eye, 4)) == {c for c in free if metres(eye, c) <= 8}
    for one, other in pairwise(eyes):
        assert (one in optics.view_from(obstacles, other)) == (other in optics.view_from(obstacles, one))


@pytest.mark.parametrize("seed", range(5))
def test_an_area_works_as_a_set_and_is_stored_as_rectangles(seed):
    rng = random.Random(seed)
    cells = [Cell(x, y) for x in (0, 1, 2, 98, 99) for y in (0, 1, 2, 99)]
    one, other = set(rng.sample(cells, 12)), set(rng.sample(cells, 8))
    area = Area.of(one)
    assert (area, len(area), [cell in area for cell in cells]) == (one, 12, [cell in one for cell in cells])
    assert (area - other, area | other, area & other, area ^ other) == (
        one - other,
        one | other,
        one & other,
        one ^ other,
    )
    assert area.isdisjoint([Cell(-1, 1), Cell(0, -1)])
    assert area.written() == write_cells(one)
    ground = BattleMap(rows=("." * 100,) * 100, legend=TERRAIN).but(fog=one)
    assert BattleMap.model_validate_json(ground.model_dump_json()).fog == area
