"""Shares the parts that stored entities have in common, which is most of a campaign's memory."""

from functools import lru_cache
from typing import Any

import orjson

from rules.engine.language.phrases import SecretName
from rules.engine.state.frozen import Frozen, made_of
from rules.engine.state.items import Item

_PLAIN = frozenset((int, bool, float, type(None)))
_LONGEST_KEY = 30
_EMPTY: dict[Any, Any] = {}


def parsed(model: type[Frozen], data: Any) -> Frozen:
    """As `model_validate`. Every sword is stored whole, but only the first is parsed."""
    return model.model_validate(data, context=_item)


def _item(model: type[Item], data: Any) -> Frozen:
    # A secret item's name holds its id.
    if type(data) is not dict or type(name := data.get("id")) is not str or data.get("secret"):
        return _rebuilt(model.model_validate(data))
    return made_of(model, _item_fields(model, orjson.dumps(data | {"id": ""})) | {"id": name})


@lru_cache(maxsize=1024)
def _item_fields(model: type[Item], body: bytes) -> dict[str, Any]:
    return vars(_rebuilt(model.model_validate(orjson.loads(body))))


def slimmed(value: Any) -> Any:
    """An equal value that shares its parts with others. Its items do already, if it was `parsed`."""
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
        if not hasattr(value, "check_names") or kind is SecretName or Item in kind.__mro__:
            return value
        return _rebuilt(value) if "id" in vars(value) else _shared_model(value)
    except TypeError:
        # It cannot be hashed.
        return value if kind is dict else _rebuilt(value)


def _rebuilt(model: Frozen) -> Frozen:
    """Most fields are plain or empty, and a call for each would be slow."""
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
