"""Draws a scene's view: the battle map, its tokens and a line for each creature."""

import math
from itertools import chain, product

from backend.pictures import codec, walls
from backend.pictures.canvas import GOLD, INK, PAPER, Box, Grid, Pen, dotted, font, legible, stencil, to_png
from backend.view_types.scene import CreatureView, MapView, SceneView
from rules.engine.state.grid import DIRECTIONS

_SIDES = {"party": "#2f7bd6", "enemy": "#c9412f"}
_GROUND = {
    "road": "#8a7654",
    "water": "#3f6f8c",
    "wall": "#38332e",
    "rough": "#55542f",
    "smoke": "#5d5b5a",
    "mist": "#93a08c",
    "fog": codec.FOG_COLOUR,
}
_GRASS = "#5a6b42"
_SHADE = {
    "dim": (10, 12, 30, 56),
    "dark": (10, 12, 30, 107),
    "unseen": (30, 28, 27, 158),
    "barrier": (150, 130, 255, 170),
}
_MOST_LISTED = 24
_LARGE, _NEAR = 24 * 24, 6


def draw(scene: SceneView, background: bytes | None = None) -> bytes:
    ground, creatures = scene["map"], scene["creatures"]
    looks = {
        (x, y): ground["legend"][symbol]["look"]
        for y, row in enumerate(ground["rows"])
        for x, symbol in enumerate(row)
    }
    listed = creatures[:_MOST_LISTED]
    grid = Grid(ground["width"], ground["height"], _cells_to_show(scene, looks), len(listed))
    pen = grid.pen
    if background:
        _paste_background(grid, ground, background, [cell for cell, look in looks.items() if look == "fog"])
    for cell in grid.cells():
        look = looks[cell]
        fill = _GROUND.get(look, _GRASS)
        if background and look != "fog":
            # Painted terrain only tints the picture under it.
            fill += "b0" if look in _GROUND else "00"
        pen.rectangle(grid.box(*cell), fill)
        pen.rectangle(grid.box(*cell), None, (255, 255, 255, 14) if look == "fog" else (0, 0, 0, 60))
        _terrain(pen, look, grid.box(*cell, 0.16))
    _shade(grid, ground)
    for mark in (mark for mark in ground["marks"] if grid.shows(mark["x"], mark["y"])):
        if mark["look"] == "item":
            corner = grid.box(mark["x"], mark["y"], 0.2)[:2]
            pen.regular_polygon((*corner, grid.size * 0.16), 4, 45, GOLD, "black")
        elif mark["look"] == "lamp":
            _, top, right, _ = grid.box(mark["x"], mark["y"], 0.23)
            pen.circle((right, top), grid.size * 0.13, "#ffe08a", "black")
        elif mark["look"] in ("container", "trap", "spent", "pin", "power"):
            _thing(pen, mark["look"], grid.box(mark["x"], mark["y"], 0.17))
        elif mark["look"] == "stairs":
            _stairs(pen, grid.box(mark["x"], mark["y"], 0.08))
        else:
            pen.rectangle(grid.box(mark["x"], mark["y"]), _SHADE[mark["look"]])
    for x, y in ground["fog"]:
        grid.hatch(x, y)
    walls.draw(grid, ground)
    current = scene["fight"] and scene["fight"]["current"]
    for creature in sorted(creatures, key=lambda creature: creature["health"]):
        _token(pen, creature, grid.box(creature["x"], creature["y"], 0.14), up=creature["id"] == current)
    for number, creature in enumerate(listed):
        line = dotted(creature["name"], creature["cell"], creature["vitals"], *creature["statuses"])
        _token(pen, creature, grid.caption(number, line), shows_facing=False)
    return codec.to_jpeg(grid.image) if background else to_png(grid.image)


def _shade(grid: Grid, ground: MapView) -> None:
    for look, boxes in ground["shades"].items():
        cells = (product(range(x, x + wide), range(y, y + high)) for x, y, wide, high in boxes)
        for x, y in chain.from_iterable(cells):
            if look in _SHADE and grid.shows(x, y):
                grid.pen.rectangle(grid.box(x, y), _SHADE[look])


def _cells_to_show(scene: SceneView, looks: dict[tuple[int, int], str]) -> list[tuple[int, int]]:
    """Every known cell, or in a fight on a large map only those near a token."""
    tokens = [(creature["x"], creature["y"]) for creature in scene["creatures"]]
    known = [cell for cell, look in looks.items() if look != "fog"]
    if scene["fight"] and len(known) > _LARGE:
        known = [(x, y) for x, y in known if any(max(abs(x - a), abs(y - b)) <= _NEAR for a, b in tokens)]
    return known + tokens


def _paste_background(grid: Grid, ground: MapView, background: bytes, fog: list[tuple[int, int]]) -> None:
    xs, ys = grid.xs, grid.ys
    box = ground["background"]["box"] if ground["background"] else [0, 0, ground["width"], ground["height"]]
    image = codec.blanked(background, box, fog)
    shown = image.crop(codec.pixels(image, box, (xs.start, ys.start, xs.stop, ys.stop)))
    scaled = shown.resize((len(xs) * grid.size, len(ys) * grid.size))
    grid.image.paste(scaled, (grid.margin, grid.margin))


def _terrain(pen: Pen, look: str, box: Box) -> None:
    left, top, right, bottom = box
    middle, third = (left + right) / 2, (bottom - top) / 3
    if look == "tree":
        pen.polygon([(middle, top), (right, bottom), (left, bottom)], "#24401f")
    elif look == "low":
        pen.rounded_rectangle((left, top + third / 2, right, bottom), third, "#99948a")
    elif look == "fire":
        pen.polygon([(middle, top), (right - third / 2, bottom), (left + third / 2, bottom)], "#f58a1f")
        pen.polygon([(middle, top + third), (right - third, bottom), (left + third, bottom)], "#ffe08a")
    elif look == "rough":
        for x, y in ((left, top), (middle - third / 2, bottom - third), (right - third, top + third / 2)):
            pen.line((x, y, x + third, y + third), "#332e17", 4)
            pen.line((x, y + third, x + third, y), "#332e17", 4)
    elif look in ("water", "smoke", "mist"):
        for y in (top + third / 2, bottom - third):
            points = [(left + third * step, y + third / 2 * (step % 2)) for step in range(4)]
            pen.line(points, (255, 255, 255, 70), 3)


def _thing(pen: Pen, look: str, box: Box) -> None:
    left, top, right, bottom = box
    x, y, size = (left + right) / 2, (top + bottom) / 2, right - left
    triangle = [(x, top), (right, bottom), (left, bottom)]
    if look == "container":
        pen.rounded_rectangle((left, top + size / 8, right, bottom), size / 6, "#9a5b22", "black", 2)
        pen.line((left, y, right, y), "black", 2)
        pen.circle((x, y), size / 8, GOLD)
    elif look == "trap":
        pen.polygon(triangle, "#e0452f", "black", 2)
        pen.text((x, y + size / 6), "!", INK, font(size * 0.7), "mm")
    elif look == "power":
        pen.circle((x, y), size / 2, "#8f6bff")
        pen.regular_polygon((x, y, size / 3), 4, 45, "#efe8ff", "black")
    elif look == "spent":
        pen.polygon(triangle, None, "#cbbda4", 3)
    else:
        pen.circle((left + size / 10, top + size / 10), size / 5, "#58b7e8", "black", 2)


def _stairs(pen: Pen, box: Box) -> None:
    left, top, right, bottom = box
    tread = (bottom - top) / 4
    pen.rectangle(box, "#221d18")
    for step in range(4):
        y, inset = top + tread * step, tread * (3 - step) / 2.5 + 2
        pen.rectangle((left + inset, y + tread * 0.2, right - inset, y + tread * 0.8), INK)


def _token(
    pen: Pen, creature: CreatureView, box: Box, *, up: bool = False, shows_facing: bool = True
) -> None:
    left, top, right, bottom = box
    x, y, radius = (left + right) / 2, (top + bottom) / 2, (right - left) / 2
    colour, rim = _SIDES[creature["side"]] if creature["health"] else "#55504a", GOLD if up else INK
    if shows_facing and creature["health"]:
        dx, dy = DIRECTIONS[creature["facing"]]
        angle = math.atan2(dy, dx)
        corners = ((angle, 1.42), (angle + 0.5, 0.9), (angle - 0.5, 0.9))
        pen.polygon(
            [(x + radius * far * math.cos(a), y + radius * far * math.sin(a)) for a, far in corners], rim
        )
    # Enemies are square, so that the sides differ by more than colour.
    rounding = radius if creature["side"] == "party" else radius / 2.5
    pen.rounded_rectangle(box, rounding, colour, rim, max(2, round(radius / (6 if up else 14))))
    half = round(radius * 0.66)
    pen.bitmap((round(x) - half, round(y) - half), stencil(creature["emblem"], 2 * half), INK)
    if initials := _initials(creature):
        corner, size = (right - radius / 4, bottom - radius / 4), max(14, radius * 0.7)
        pen.text(corner, initials, INK, font(size), "mm", stroke_width=round(size / 5), stroke_fill=PAPER)
    if not creature["health"]:
        pen.line(box, INK, 3)
    if creature["dead"]:
        pen.line((left, bottom, right, top), INK, 3)


def _initials(creature: CreatureView) -> str:
    initials = creature["initials"]
    if legible(initials) == initials:
        return initials
    return legible(creature["name"])[:1] or creature["cell"]
