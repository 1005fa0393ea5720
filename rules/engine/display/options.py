"""A campaign's options, as each game's `options_type` declares them."""

from functools import cache
from typing import Any, get_args

from rules.engine.display.sheet import Article
from rules.engine.language.phrases import Phrase, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option


def keys(sight: AnySight) -> list[str]:
    return list(sight.ruleset.options_type.model_fields)


def title(sight: AnySight, key: str, suffix: str = "") -> Phrase:
    return say(f"{sight.ruleset.name}-option-{key}{suffix}")


def choices(sight: AnySight, key: str) -> list[Option]:
    """The values that an option can take. A numeric option lists none."""
    annotation: Any = sight.ruleset.options_type.model_fields[key].annotation
    if annotation is bool:
        return [
            Option(True, say("option-on"), names=("on", "yes", "да")),
            Option(False, say("option-off"), names=("off", "no", "нет")),
        ]
    return [Option(value, title(sight, key, f"-{value}"), names=(value,)) for value in get_args(annotation)]


def shown(sight: AnySight, key: str) -> Value:
    return _worded(sight, key, getattr(sight.options, key))


def usual(sight: AnySight, key: str) -> Value:
    return _worded(sight, key, getattr(sight.ruleset.options_from({}), key))


def _worded(sight: AnySight, key: str, value: int) -> Value:
    return next((choice.label for choice in choices(sight, key) if choice.value == value), value)


def is_changed(sight: AnySight, key: str) -> bool:
    changed = sight.world.settings.options
    return key in changed and changed[key] != getattr(sight.ruleset.options_from({}), key)


def explained(sight: AnySight, key: str) -> Value:
    """What the option does, and why its default is what it is."""
    return joined(title(sight, key, "-about"), title(sight, key, "-why"), separator=" ")


def article(sight: AnySight, key: str) -> Article:
    values = (say("house-now", value=shown(sight, key)), say("house-default", value=usual(sight, key)))
    body = joined(explained(sight, key), joined(*values, separator=" "), separator="\n")
    return Article(title(sight, key), body, source="table" if is_changed(sight, key) else "ours")


def outside(sight: AnySight, key: str, number: int) -> Phrase | None:
    """Why a number cannot be this option's value."""
    options_type: Any = sight.ruleset.options_type
    limits = _schema(options_type)[key]
    least, most = limits.get("minimum", -9999), limits.get("maximum", 9999)
    if least <= number <= most:
        return None
    return say("number-outside", field=title(sight, key), least=least, most=most)


def shifts(sight: AnySight, key: str) -> list[Option]:
    """The choices that lower and raise a numeric option by one."""
    now = getattr(sight.options, key)
    return [
        Option(shift, shift.replace("-", "−"), refusal=outside(sight, key, now + int(shift)))
        for shift in ("-1", "+1")
    ]


@cache
def _schema(options_type: Any) -> Any:
    return options_type.model_json_schema()["properties"]
