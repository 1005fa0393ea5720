"""Shares the parts that stored entities have in common, which is most of a campaign's memory."""

from functools import lru_cache
from typing import Any

from rules.engine.language.phrases import SecretName
from rules.engine.state.frozen import Frozen, made_of

_PLAIN = frozenset((int, bool, float, type(None)))
_LONGEST_KEY = 30
_EMPTY: dict[Any, Any] = {}


def slimmed(value: Any) -> Any:
    """An equal value that shares its parts with others: every sword is stored whole, but one copy will do."""
    kind = type(value)
    if kind is str:
        return _shared_text(value) if len(value) < _LONGEST_KEY else value
    if kind is tuple:
        return tuple(map(slimmed, value))
    try:
        if kind is dict:
            # Typed, since 1 equals True. What is nested is left alone: a form's copy would keep the sharing.
            return _shared_mapping(*value, *value.values())
        # A secret name equals the plain one, which must not stand in for it.
        if not hasattr(value, "check_names") or kind is SecretName:
            return value
        return _rebuilt(value) if "id" in vars(value) else _shared_model(value)
    except TypeError:
        # It cannot be hashed.
        return value if kind is dict else _rebuilt(value)


def _rebuilt(model: Frozen) -> Frozen:
    """Most of an item's fields are plain or empty, and a call for each would be most of a cold reading."""
    fields = vars(model).copy()
    for name, part in fields.items():
        if part:
            if type(part) not in _PLAIN:
                fields[name] = slimmed(part)
        elif type(part) is dict:
            fields[name] = _EMPTY
    return made_of(type(model), fields)


_shared_model = lru_cache(maxsize=2048)(_rebuilt)


@lru_cache(maxsize=2048, typed=True)
def _shared_mapping(*keys_then_values: Any) -> dict[Any, Any]:
    half = len(keys_then_values) // 2
    return dict(zip(keys_then_values[:half], map(slimmed, keys_then_values[half:]), strict=True))


@lru_cache(maxsize=2048)
def _shared_text(text: str) -> str:
    return text
