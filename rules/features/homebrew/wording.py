"""An entry's values in words."""

from collections.abc import Iterator
from typing import Any

from rules.engine.display.sheet import Article, RuleSource
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Text, Value, dotted, joined, say
from rules.engine.sight import AnySight
from rules.features.homebrew.fields import Data, EntryField
from rules.features.homebrew.kinds import Kind, choices_of, kind_named


def spaced(*parts: Value) -> Value:
    return joined(*parts, separator=" ")


def value_of(field: EntryField, data: Data) -> Any:
    return data.get(field.key, field.default)


def is_set(field: EntryField, data: Data) -> bool:
    value = value_of(field, data)
    if field.shape in ("text", "prose"):
        return bool(value and Text.model_validate(value).ru)
    if field.is_simple:
        return bool(value != field.default)
    return field.key in data if field.shape == "group" else bool(value)


def name_of(sight: AnySight, field: EntryField, choice: Any) -> Value:
    """A choice's name, even if it is an unlisted entry or one that a built-in creature has to itself."""
    if isinstance(choice, dict):
        return Text.model_validate(choice["name"])
    refers = field.spec.refers
    if refers and (found := kind_named(sight.ruleset, refers).listed(sight.ruleset).get(choice)):
        name: Text = found.name
        return name
    return choices_of(sight, field).get(str(choice), str(choice))


def number(field: EntryField, value: float) -> Value:
    if field.spec.die:
        return f"d{value}" if value else say("brew-none")
    return f"+{value}" if field.least < 0 < value else show_fraction(value)


def shown(sight: AnySight, field: EntryField, value: Any) -> Value:
    if value is None or value == "":
        return ""
    match field.shape:
        case "text" | "prose":
            return Text.model_validate(value)
        case "number" | "decimal":
            return number(field, value)
        case "flag":
            return say("brew-yes" if value else "brew-no")
        case "choice":
            return name_of(sight, field, value)
        case "several" | "sequence":
            return joined(*(name_of(sight, field, each) for each in value))
        case "counts":
            return joined(*(spaced(name_of(sight, field, key), number(field, n)) for key, n in value.items()))
        case "list":
            return joined(*(line(sight, field, each) for each in value), separator="; ")
        case "group":
            return joined(*_labelled(sight, field.parts, value))
    return str(value)


def line(sight: AnySight, field: EntryField, data: Data) -> Value:
    """One line of a list: «Урон +2 (ближний бой)»."""
    head, amount = field.parts[0], field.amount
    rest = [part for part in field.parts[1:] if part is not amount and is_set(part, data)]
    bare = [part for part in rest if part.shape == "choice" or part.key == "when"]
    notes = [shown(sight, part, data[part.key]) for part in bare]
    notes += _labelled(sight, tuple(part for part in rest if part not in bare), data)
    return spaced(
        shown(sight, head, value_of(head, data)),
        shown(sight, amount, data[amount.key]) if amount and data.get(amount.key) else "",
        joined("(", joined(*notes), ")", separator="") if notes else "",
    )


def _labelled(sight: AnySight, fields: tuple[EntryField, ...], data: Data) -> Iterator[Value]:
    for field in fields:
        if is_set(field, data):
            value = value_of(field, data)
            text = "" if value is True else shown(sight, field, value)
            if field.shape == "group" and any(is_set(part, value) for part in field.parts):
                yield joined(field.label, " (", text, ")", separator="")
            else:
                yield joined(field.label, text, separator=": ")


def facts(sight: AnySight, kind: Kind, data: Data) -> list[Value]:
    """Each field that says something, with its label."""
    fields = tuple(field for field in kind.form.parts if field.key not in ("name", "about", "hidden"))
    return list(_labelled(sight, fields, data))


def summary(sight: AnySight, kind: Kind, key: str, data: Data) -> Value:
    return kind.summary(sight, key) or dotted(*facts(sight, kind, data))


def data_of(sight: AnySight, kind: Kind, key: str) -> Data:
    """The values of a listed entry, the campaign's or the game's."""
    own = sight.ruleset.own_entries.get((kind.name, key))
    return own.filled if own else kind.data_of(sight.ruleset.printed, key)


def article(sight: AnySight, kind: Kind, key: str) -> Article:
    """An entry's page of the reference. No book has such a list, so a built-in entry is Kostyor's."""
    data = data_of(sight, kind, key)
    vitals = kind.headline(sight, key) if kind.secrecy == "always" else ""
    lines = (
        dotted(kind.word(), vitals),
        Text.model_validate(data.get("about", "")),
        *facts(sight, kind, data),
    )
    source: RuleSource = "table" if (kind.name, key) in sight.ruleset.own_entries else "ours"
    return Article(kind.titles(sight.ruleset)[key], joined(*lines, separator="\n"), source=source)
