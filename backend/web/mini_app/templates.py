"""The Jinja environment. Everything that a template prints is escaped."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby

import jinja2
import orjson

from backend.view_types.scene import CellView
from content import markup
from rules.engine.state.grid import DIRECTIONS, column_label

#: A cell's side in the drawings' own units.
_CELL = 10


def _area(cells: Iterable[Sequence[int]]) -> str:
    """An SVG path that covers these cells, a rectangle for each run of them in a row."""
    in_rows = enumerate(sorted((y, x) for x, y in cells))
    runs = ([cell for _, cell in run] for _, run in groupby(in_rows, lambda n: (n[1][0], n[1][1] - n[0])))
    return "".join(
        f"M{run[0][1] * _CELL} {run[0][0] * _CELL}h{len(run) * _CELL}v{_CELL}h-{len(run) * _CELL}z"
        for run in runs
    )


def _rectangles(boxes: Iterable[Sequence[int]]) -> str:
    """An SVG path that covers these rectangles of cells."""
    sizes = ([number * _CELL for number in box] for box in boxes)
    return "".join(f"M{x} {y}h{width}v{height}h-{width}z" for x, y, width, height in sizes)


def _painted_with(rows: Sequence[str], symbol: str) -> str:
    """An SVG path that covers the cells of this symbol."""
    return "".join([_row_painted_with(row, y, symbol) for y, row in enumerate(rows) if symbol in row])


# A step into the fog changes only a few rows.
@lru_cache(maxsize=2048)
def _row_painted_with(row: str, y: int, symbol: str) -> str:
    return _rectangles((run.start(), y, len(run[0]), 1) for run in re.finditer(f"{re.escape(symbol)}+", row))


def _positions(marks: Iterable[CellView]) -> list[tuple[int, int]]:
    return [(mark["x"], mark["y"]) for mark in marks]


def _without_emoji(label: str) -> str:
    """A chat button opens with an emoji. In the app an icon takes its place."""
    return re.sub(r"^[^\w\s+−-]+ ", "", label)


def _tappable(html: str) -> str:
    """HTML from `markup`, whose spoilers open while they have the focus and whose links leave the app."""
    html = html.replace(markup.SPOILER, '<span class="tg-spoiler" tabindex="0">')
    return html.replace("<a ", '<a target="_blank" rel="noreferrer" ')


_environment = jinja2.Environment(
    loader=jinja2.PackageLoader("webapp", "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.globals.update(
    column_label=column_label, angles={way: 45 * turn for turn, way in enumerate(DIRECTIONS)}
)
# Jinja's default writes each Cyrillic letter as six characters.
_environment.policies["json.dumps_function"] = lambda value, **_: orjson.dumps(value).decode()
_environment.filters.update(
    area=_area,
    painted_with=_painted_with,
    rectangles=_rectangles,
    positions=_positions,
    tappable=_tappable,
    unsigned=_without_emoji,
)


@cache
def template(name: str) -> jinja2.Template:
    found = _environment.get_template(f"templates/{name}.html")
    # Jinja copies its chain of globals for each rendering, which takes as long as a short row does.
    found.globals = dict(found.globals)
    return found
