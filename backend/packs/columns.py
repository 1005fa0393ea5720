"""Which of a table's columns are read. Each that is not gets a warning, or an error if it is a slip."""

from collections.abc import Iterable, Sequence

from backend.packs.cells import measures
from backend.packs.cells.values import Filler
from backend.packs.formats.nodes import Node
from backend.packs.notices import Notices
from backend.packs.problems import Problem
from backend.packs.vocabulary import Field, Words, listed, measure_of
from rules.engine.language.fractions import read_fraction
from rules.engine.language.phrases import say
from rules.features.homebrew.kinds import Kind

#: More unknown columns than this share one warning.
_NAMED_APART = 3
#: Other games' ability scores lie around 10, and ranks here seldom reach this.
_LEAST_SCORE = 8

#: Each heading with the cells under it that hold something.
Columns = dict[Node, list[Node]]


def kept(kind: Kind, columns: Columns, filler: Filler) -> set[Node]:
    """The headings of the columns that give a field besides the name and the description."""
    words, notices = filler.words, filler.notices
    fields = {heading: words.field(kind.form, heading.text) for heading in columns}
    foreign = _foreign(columns, fields)
    if foreign:
        notices.add(say("pack-columns-foreign", columns=_quoted(foreign)))
    found: dict[tuple[str, ...], Node] = {}
    unknown = []
    # A field's own name goes before another name for it.
    for heading in sorted(columns, key=lambda each: bool((field := fields[each]) and field.is_bare)):
        field, cells = fields[heading], columns[heading]
        if heading in foreign or not cells:
            continue
        if field is None:
            if _is_slip(kind, heading, cells, filler):
                why = words.unknown(kind.form, heading.text)
                filler.problems.append(Problem(why, heading.where._replace(field=heading.text)))
            elif heading.text:
                unknown.append(heading)
        elif not _is_certain(kind, field) and (misfit := _misfit(kind, field, cells, filler)):
            label = words.label(field)
            notices.add(say("pack-column-unfit", column=heading.text[:40], field=label, why=misfit.why))
        elif (other := found.setdefault(field.keys, heading)) != heading:
            notices.add(say("pack-column-repeats", column=heading.text[:40], other=other.text[:40]))
    for heading in found.values():
        _warn_of_bare_numbers(fields[heading], heading, columns[heading], notices)
    if len(unknown) > _NAMED_APART:
        notices.add(say("pack-columns-ignored", columns=_quoted(unknown)))
    else:
        for heading in unknown:
            notices.add(say("pack-column-ignored", column=heading.text[:40]))
    return set(found.values())


def _warn_of_bare_numbers(
    field: Field | None, heading: Node, cells: Sequence[Node], notices: Notices
) -> None:
    """Among pounds or feet, a number with no unit may be meant in them too."""
    if field is None or field.unit or not measures.is_measure(measure := measure_of(field.path[-1])):
        return
    read = (measures.read_quantity(measures.split_range(cell.text)[0]) for cell in cells)
    units = {quantity.amounts[0].unit for quantity in read if quantity}
    sizes = filter(None, (measures.size_of(unit, measure) for unit in units))
    if "" in units and not all(map(measures.is_metric, sizes)):
        notices.add(say("pack-bare-numbers", column=heading.text[:40], unit=say(f"pack-unit-{measure}")))


def _quoted(headings: Iterable[Node]) -> str:
    return ", ".join(heading.text[:40] for heading in headings)[:600]


def _foreign(columns: Columns, fields: dict[Node, Field | None]) -> list[Node]:
    """A block of STR, DEX and the rest. `Int` among them is not this game's Intellect."""
    scores = Words([(True, listed("pack-words-scores"))])
    theirs = [heading for heading in columns if not fields[heading] and scores.find(heading.text)]
    ours = [heading for heading, field in fields.items() if field and field.keys[0] == "parameters"]
    numbers = (read_fraction(cell.text.partition("(")[0]) or 0 for each in theirs for cell in columns[each])
    if len(theirs) < 2 or max(numbers, default=0) < _LEAST_SCORE:
        return []
    return [heading for heading in columns if heading in theirs or heading in ours]


def _is_slip(kind: Kind, heading: Node, cells: Sequence[Node], filler: Filler) -> bool:
    """`Height` over a column of words is no slip for `weight`."""
    field = filler.words.fields(kind.form).slip(heading.text)
    return field is not None and not _misfit(kind, field, cells, filler)


def _is_certain(kind: Kind, field: Field) -> bool:
    """Whether the heading can mean nothing else, so that a cell that does not fit is an error."""
    outer = field.path[0]
    if len(field.path) > 1:
        return not field.is_bare
    return outer.shape in ("number", "decimal") and (
        outer.key in (*kind.usual, "count") or outer in kind.extra
    )


def _misfit(kind: Kind, field: Field, cells: Sequence[Node], filler: Filler) -> Problem | None:
    """What is wrong with the first cell, if none of them fits or nearly does."""
    first = None
    for cell in cells:
        if filler.is_blank(field.path[-1], cell):
            continue
        problem = filler.trial(kind.form, field, cell)
        if problem is None or problem.is_slip:
            return None
        first = first or problem
    return first
