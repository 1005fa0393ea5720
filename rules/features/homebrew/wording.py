"""An entry's values in words."""

from collections.abc import Iterator
from typing import Any

from rules.engine.display.sheet import Article, Source
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Text, Value, joined, say
from rules.engine.sight import AnySight
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.homebrew.kinds import Kind
from rules.features.homebrew.slots import Data, Slot


def dotted(*parts: Value) -> Value:
    return joined(*parts, separator=" · ")


def spaced(*parts: Value) -> Value:
    return joined(*parts, separator=" ")


def value_of(slot: Slot, data: Data) -> Any:
    return data.get(slot.key, slot.default)


def is_set(slot: Slot, data: Data) -> bool:
    value = value_of(slot, data)
    if slot.shape in ("text", "prose"):
        return bool(value and Text.model_validate(value).ru)
    if slot.is_simple:
        return bool(value != slot.default)
    return slot.key in data if slot.shape == "group" else bool(value)


def name_of(sight: AnySight, slot: Slot, choice: Any) -> Value:
    """Also of an entry that is in no list, and of one that a built-in creature has to itself."""
    if isinstance(choice, dict):
        return Text.model_validate(choice["name"])
    if slot.note.refers and (
        found := sight.hooks(HomebrewHooks).kind(slot.note.refers).listed(sight.ruleset).get(choice)
    ):
        name: Text = found.name
        return name
    return slot.choices(sight).get(str(choice), str(choice))


def number(slot: Slot, value: float) -> Value:
    if slot.note.die:
        return f"d{value}" if value else say("brew-none")
    return f"+{value}" if slot.least < 0 < value else show_fraction(value)


def shown(sight: AnySight, slot: Slot, value: Any) -> Value:
    if value is None or value == "":
        return ""
    match slot.shape:
        case "text" | "prose":
            return Text.model_validate(value)
        case "number" | "decimal":
            return number(slot, value)
        case "flag":
            return say("brew-yes" if value else "brew-no")
        case "choice":
            return name_of(sight, slot, value)
        case "several" | "sequence":
            return joined(*(name_of(sight, slot, each) for each in value))
        case "counts":
            return joined(*(spaced(name_of(sight, slot, key), number(slot, n)) for key, n in value.items()))
        case "list":
            return joined(*(line(sight, slot, each) for each in value), separator="; ")
        case "group":
            return joined(*_labelled(sight, slot.parts, value))
    return str(value)


def line(sight: AnySight, slot: Slot, data: Data) -> Value:
    """One of a list: «Урон +2 (ближний бой)»."""
    head, amount = slot.parts[0], slot.amount
    rest = [part for part in slot.parts[1:] if part is not amount and is_set(part, data)]
    bare = [part for part in rest if part.shape == "choice" or part.key == "when"]
    notes = [shown(sight, part, data[part.key]) for part in bare]
    notes += _labelled(sight, tuple(part for part in rest if part not in bare), data)
    return spaced(
        shown(sight, head, value_of(head, data)),
        shown(sight, amount, data[amount.key]) if amount and data.get(amount.key) else "",
        joined("(", joined(*notes), ")", separator="") if notes else "",
    )


def _labelled(sight: AnySight, slots: tuple[Slot, ...], data: Data) -> Iterator[Value]:
    for slot in slots:
        if is_set(slot, data):
            value = value_of(slot, data)
            text = "" if value is True else shown(sight, slot, value)
            if slot.shape == "group" and any(is_set(part, value) for part in slot.parts):
                yield joined(slot.label, " (", text, ")", separator="")
            else:
                yield joined(slot.label, text, separator=": ")


def facts(sight: AnySight, kind: Kind, data: Data) -> list[Value]:
    """Each field that says something, with its label."""
    slots = tuple(slot for slot in kind.form.parts if slot.key not in ("name", "about", "hidden"))
    return list(_labelled(sight, slots, data))


def summary(sight: AnySight, kind: Kind, key: str, data: Data) -> Value:
    return kind.summary(sight, key) or dotted(*facts(sight, kind, data))


def data_of(sight: AnySight, kind: Kind, key: str) -> Data:
    """Of a listed entry, the campaign's or the game's."""
    own = sight.hooks(HomebrewHooks).brews.get((kind.name, key))
    return own.filled if own else kind.data_of(sight.ruleset.printed, key)


def article(sight: AnySight, kind: Kind, key: str) -> Article:
    """Neither book lists such things, so a built-in one is Kostyor's."""
    data = data_of(sight, kind, key)
    vitals = kind.headline(sight, key) if kind.secrecy == "always" else ""
    lines = (
        dotted(kind.word(), vitals),
        Text.model_validate(data.get("about", "")),
        *facts(sight, kind, data),
    )
    source: Source = "table" if (kind.name, key) in sight.hooks(HomebrewHooks).brews else "ours"
    return Article(kind.titles(sight.ruleset)[key], joined(*lines, separator="\n"), source=source)
