"""Draws the world map's view: its lands, the party, its route, and numbered places."""

from backend.pictures.canvas import GOLD, INK, PAPER, Box, Grid, Pen, font, to_png
from backend.pictures.codec import FOG_COLOUR
from backend.view_types.pages import AtlasView
from rules.engine.state.grid import Cell

_Stroke = tuple[float, ...]
_PEAK: _Stroke = (0, 1, 0.5, 0, 1, 1)
_WAVE: _Stroke = (0, 0.6, 0.25, 0.4, 0.5, 0.6, 0.75, 0.4, 1, 0.6)
_STEM: _Stroke = (0.5, 0, 0.5, 1)
#: Each land's colour, and the strokes of its sign in a unit square: no two differ by colour alone.
_LANDS: dict[str, tuple[str, tuple[_Stroke, ...]]] = {
    "unknown": (FOG_COLOUR, ()),
    "plain": ("#7f9a55", ()),
    "swamp": (
        "#55705c",
        ((0, 0.9, 1, 0.9), (0.3, 0.9, 0.2, 0.4), (0.7, 0.9, 0.8, 0.4), (0.5, 0.9, 0.5, 0.2)),
    ),
    "steppe": ("#b3a75e", ((0.2, 0.4, 0.5, 0.8, 0.8, 0.4),)),
    "road": ("#b59a6a", ((0.3, 0, 0.3, 1), (0.7, 0, 0.7, 1))),
    "forest": ("#4f7f4a", ((0.2, 0.75, 0.5, 0.05, 0.8, 0.75, 0.2, 0.75), (0.5, 0.75, 0.5, 1))),
    "lake": ("#4f88ad", (_WAVE,)),
    "bridge": ("#a58a5f", ((0, 0.3, 1, 0.3), (0, 0.7, 1, 0.7), (0.3, 0.3, 0.3, 0.7), (0.7, 0.3, 0.7, 0.7))),
    "hills": ("#8e8d55", ((0, 0.8, 0.2, 0.45, 0.5, 0.3, 0.8, 0.45, 1, 0.8),)),
    "mountains": ("#8c8580", (_PEAK,)),
    "volcano": ("#a8503a", ((0, 1, 0.35, 0.35, 0.65, 0.35, 1, 1), (0.5, 0.2, 0.5, 0))),
    "desert": ("#dcc283", ((0.1, 0.35, 0.5, 0.35), (0.5, 0.7, 0.9, 0.7))),
    "dead_forest": ("#7a6a5c", (_STEM, (0.1, 0.1, 0.5, 0.6, 0.9, 0.2))),
    "succulents": ("#79ad8b", (_STEM, (0.15, 0.25, 0.15, 0.6, 0.85, 0.6, 0.85, 0.25))),
    "jungle": ("#3f7d45", ((0.1, 0.7, 0.5, 0, 0.9, 0.7, 0.1, 0.7), (0.5, 0.7, 0.5, 1))),
    "mushrooms": ("#94709f", ((0, 0.5, 0.25, 0.1, 0.75, 0.1, 1, 0.5, 0, 0.5), (0.5, 0.5, 0.5, 1))),
    "snow": ("#e6ebee", (_STEM, (0.1, 0.25, 0.9, 0.75), (0.1, 0.75, 0.9, 0.25))),
    "glacier": ("#a9d3e2", ((0.5, 0, 0.9, 0.5, 0.5, 1, 0.1, 0.5, 0.5, 0),)),
    "caves": ("#686070", ((0.15, 1, 0.15, 0.4, 0.5, 0.1, 0.85, 0.4, 0.85, 1),)),
}
_MOST_PLACES = 20


def draw(atlas: AtlasView) -> bytes:
    legend, party = atlas["legend"], atlas["party"]
    looks = {(x, y): legend[s]["look"] for y, row in enumerate(atlas["rows"]) for x, s in enumerate(row)}
    places, route = atlas["places"], [(x, y) for x, y in atlas["route"]]
    here = [(party["x"], party["y"])] if party else []
    known = [cell for cell, look in looks.items() if look != "unknown"]
    known += [*here, *route, *((place["x"], place["y"]) for place in places)]
    lands = [land for land in legend.values() if land["look"] != "unknown"]
    land_lines, listed = (len(lands) + 1) // 2, places[:_MOST_PLACES]
    grid = Grid(atlas["width"], atlas["height"], known, land_lines + len(listed))
    pen, size = grid.pen, grid.size
    for cell in grid.cells():
        _land(pen, looks[cell], grid.box(*cell))
    for x, y in atlas["unseen"]:
        grid.hatch(x, y)
    if route:
        path = [grid.middle(*cell) for cell in (*here, *route)]
        for colour, width in ((PAPER, size // 6), (GOLD, size // 10)):
            pen.line(path, colour, width, "curve")
        pen.ellipse(grid.box(*route[-1], 0.34), GOLD, PAPER, 2)
    for cell in here:
        pen.ellipse(grid.box(*cell, 0.04), "#2f7bd6", INK, max(3, size // 12))
        pen.ellipse(grid.box(*cell, 0.38), INK)
    for number, place in enumerate(places, 1):
        _pin(pen, number, grid.box(place["x"], place["y"], 0.2))
    for number, land in enumerate(lands):
        _land(pen, land["look"], grid.caption(number // 2, land["name"], number % 2, 2))
    for number, place in enumerate(listed):
        line = f"{place['label']} · {Cell(place['x'], place['y']).label}"
        _pin(pen, number + 1, grid.caption(land_lines + number, line))
    return to_png(grid.image)


def _land(pen: Pen, look: str, box: Box) -> None:
    colour, strokes = _LANDS[look]
    pen.rectangle(box, colour)
    pen.rectangle(box, None, (255, 255, 255, 14) if look == "unknown" else (0, 0, 0, 50))
    left, top, side = box[0], box[1], box[2] - box[0]
    for stroke in strokes:
        points = zip(stroke[::2], stroke[1::2], strict=True)
        line = [(left + side * (0.25 + x / 2), top + side * (0.25 + y / 2)) for x, y in points]
        pen.line(line, (20, 17, 14, 190), max(2, round(side / 18)), "curve")


def _pin(pen: Pen, number: int, box: Box) -> None:
    left, top, right, bottom = box
    pen.rounded_rectangle(box, (right - left) / 5, INK, PAPER, 2)
    pen.text(((left + right) / 2, (top + bottom) / 2), str(number), PAPER, font((right - left) * 0.75), "mm")
