import pytest

from rules.engine.combat.routes import CLOSED, WALL, Footing, Routes, lay_out
from rules.engine.language.phrases import Refusal
from rules.engine.state.grid import Cell, cells_between, read_cells, write_cells


@pytest.mark.parametrize(
    ("typed", "cell"), [("A1", (0, 0)), ("c5", (2, 4)), ("С5", (2, 4)), ("е 10", (4, 9)), ("AB3", (27, 2))]
)
def test_a_cell_reads_in_either_alphabet(typed, cell):
    assert Cell.parse(typed) == cell


def test_labels_go_on_past_z():
    assert [Cell(x, 0).label for x in (25, 26, 51, 52)] == ["Z1", "AA1", "AZ1", "BA1"]


@pytest.mark.parametrize("typed", ["", "5", "Ж5", "C", "C5x", "C٥"])
def test_anything_else_is_no_cell(typed):
    with pytest.raises(Refusal, match="cell-unreadable"):
        Cell.parse(typed)


@pytest.mark.parametrize(
    ("end", "crossed"),
    [("D1", "B1 C1"), ("C3", "B2"), ("B2", ""), ("C2", "B1 B2"), ("D2", "B1 C2"), ("A1", "")],
)
def test_a_line_crosses_cells_but_not_corners(end, crossed):
    start, end = Cell(0, 0), Cell.parse(end)
    assert [cell.label for cell in cells_between(start, end)] == crossed.split()
    assert [cell.label for cell in cells_between(end, start)] == crossed.split()[::-1]


def test_a_route_goes_round_a_wall_and_stays_within_the_budget():
    kinds = lay_out((".#.", ".#.", "..."), {".": 1, "#": WALL})
    found = Routes(Footing(kinds, (CLOSED, 1), (CLOSED, CLOSED)), Cell(0, 0), 5)
    assert [cell.label for cell in found[Cell(2, 1)].cells] == ["A2", "A3", "B3", "C3", "C2"]
    assert Cell(2, 0) not in found


def test_a_route_neither_leaves_the_largest_map_nor_squeezes_between_walls():
    rows = (".#" + "." * 58, "#" + "." * 59, *["." * 60] * 58)
    footing = Footing(lay_out(rows, {".": 1, "#": WALL}), (CLOSED, 2), (CLOSED, 3))
    found = Routes(footing, Cell(59, 59), 1000)
    assert len(found) == 60 * 60 - 3
    assert found[Cell(1, 1)].cost == 58 * 3
    assert footing.cost([Cell(1, 1), Cell(0, 0)]) is None
    assert footing.cost([Cell(0, 59), Cell(0, 60)]) is None


@pytest.mark.parametrize("typed", ["B2-C3 A1", "a1, с3 – в2", "B2:C2;B3..C3 A1 A1"])
def test_cells_are_read_from_labels_and_rectangles(typed):
    cells = read_cells(typed, 5, 5)
    assert sorted(cell.label for cell in cells) == ["A1", "B2", "B3", "C2", "C3"]
    assert write_cells(cells) == "A1 B2-C3"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "cell-unreadable"),
        ("A1-", "cell-unreadable"),
        ("A0", "cell-outside"),
        ("A1-F2", "cell-outside"),
        ("A1-E5 " * 11, "cells-repeated"),
    ],
)
def test_bad_cells_are_refused(typed, code):
    with pytest.raises(Refusal, match=code):
        read_cells(typed, 5, 5)
