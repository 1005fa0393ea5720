"""Shares the parts that stored entities have in common, which is most of a campaign's memory."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from rules.engine.language.phrases import SecretName
from rules.engine.state.frozen import Frozen, made_of

_PLAIN = frozenset((int, bool, float, type(None)))
_LONGEST_KEY = 30


def slimmed(value: Any) -> Any:
    """An equal value that shares its parts with others: every sword is stored whole, but one copy will do."""
    if type(value) is str:
        return _shared_text(value) if len(value) < _LONGEST_KEY else value
    if type(value) is tuple:
        return tuple(map(slimmed, value))
    if type(value) is dict:
        # Typed, since 1 equals True. What is nested is left alone: a form's copy would keep the sharing.
        with suppress(TypeError):
            return _shared_mapping(*value, *value.values())
    # A secret name equals the plain one, which must not stand in for it.
    if not hasattr(value, "check_names") or type(value) is SecretName:
        return value
    if "id" not in vars(value):
        with suppress(TypeError):
            return _shared_model(value)
    return _rebuilt(value)


def _rebuilt(model: Frozen) -> Frozen:
    fields = {name: part if type(part) in _PLAIN else slimmed(part) for name, part in vars(model).items()}
    return made_of(type(model), fields)


_shared_model = lru_cache(maxsize=2048)(_rebuilt)


@lru_cache(maxsize=2048, typed=True)
def _shared_mapping(*keys_then_values: Any) -> dict[Any, Any]:
    half = len(keys_then_values) // 2
    return dict(zip(keys_then_values[:half], map(slimmed, keys_then_values[half:]), strict=True))


@lru_cache(maxsize=2048)
def _shared_text(text: str) -> str:
    return text
