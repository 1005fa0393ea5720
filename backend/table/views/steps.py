"""The view of a step and its options."""

from collections.abc import Hashable, Iterable, Sequence

import orjson

from backend.table.input import terms
from backend.view_types.offers import CellGroupView, OptionDetails, OptionView, StepView
from content.wording import Reader
from rules.engine.steps.choices import Option, Reach, Step


def view(step: Step, read: Reader) -> StepView:
    return _step(step, read, _options(step, step.options, read))


def packed_view(step: Step, read: Reader) -> StepView:
    """A step of cells in little space. Hundreds of cells share a few hints, so each hint goes once."""
    featured, groups = _pack(step, read)
    return {**_step(step, read, featured), "packed": groups}


def _step(step: Step, read: Reader, options: list[OptionView]) -> StepView:
    shown: StepView = {
        "field": step.field,
        "prompt": read(step.prompt),
        "accepts": step.accepts,
        "surface": step.surface,
        "options": options,
    }
    if step.readers:
        shown["readers"] = read(step.readers)
    if step.many:
        shown["many"] = True
    if step.anywhere:
        shown["anywhere"] = True
    if step.long:
        shown["long"] = True
    if step.noun:
        shown["noun"] = True
    return shown


def _options(step: Step, options: Iterable[Option], read: Reader) -> list[OptionView]:
    return [_option(step, option, read) for option in options if not option.unlisted]


def _option(step: Step, option: Option, read: Reader) -> OptionView:
    shown: OptionView = {"value": option.value}
    if (label := read(option.label)) and label != option.value:
        shown["label"] = label
    if option.via:
        shown["via"] = option.via
    _add_details(shown, step, option, read)
    return shown


def _add_details(details: OptionDetails, step: Step, option: Option, read: Reader) -> None:
    """Empty fields are left out, since a step may have hundreds of options."""
    if hint := read(option.hint):
        details["hint"] = hint
    if option.refusal and (refusal := read(option.refusal)):
        details["refusal"] = refusal
    if also := {**option.also, **terms.of_option(step, option, read)}:
        details["also"] = also
    if option.creature:
        details["creature"] = option.creature
    if option.featured:
        details["featured"] = True
    if option.risky:
        details["risky"] = True
    if odds := read(option.odds):
        details["odds"] = odds
    if option.look:
        details["look"] = option.look
    if option.path:
        details["path"] = list(option.path)
    if option.dice:
        details["dice"] = list(option.dice)
    if option.stays:
        details["stays"] = True
    if option.group:
        details["group"] = read(option.group)


def _pack(step: Step, read: Reader) -> tuple[list[OptionView], list[CellGroupView]]:
    featured, groups = _grouped(step, read)
    packed: dict[bytes, CellGroupView] = {}
    for sample, cells in groups:
        group: CellGroupView = {"cells": ""}
        _add_details(group, step, sample, read)
        packed.setdefault(orjson.dumps(group), group)["cells"] += f" {' '.join(cells)}"
    return _options(step, featured, read), list(packed.values())


def _grouped(step: Step, read: Reader) -> tuple[Sequence[Option], Iterable[tuple[Option, Iterable[str]]]]:
    """The featured options, and the others in groups that read alike: a sample of each, and its cells."""
    if isinstance(step.options, Reach):
        # Worded here once, and not again for the stamp.
        return step.options.featured, [
            (Option("", "", read(hint), risky=bool(warning), warning=warning), map("<".join, cells))
            for hint, warning, cells in step.options.bands
        ]
    groups: dict[Hashable, tuple[Option, list[str]]] = {}
    for option in step.open_options:
        if not option.featured:
            _, cells = groups.setdefault((id(option.hint), option.risky, *option.also.items()), (option, []))
            cells.append(f"{option.value}<{option.via}" if option.via else str(option.value))
    return [option for option in step.options if option.featured], groups.values()
