"""The counts and spans that were typed into an action, and are no number of a creature's."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules.engine.language.counts import MONEY
from rules.engine.scene import clock

SPAN = "span"
_NO_TIME = "0m"
#: By the action's type. Each field has a message `amend-quantity-FIELD`.
FIELDS = {
    "give": ("count",),
    "loot": ("count",),
    "hand": ("count",),
    "status": ("rounds", "level"),
    "time": (SPAN,),
}


def of(action: Mapping[str, Any]) -> dict[str, int]:
    """By field. A span is in minutes."""
    kind = action.get("type")
    # Money that one creature was given is that creature's own number.
    if kind == "give" and action.get("item") == MONEY:
        return {}
    found = {}
    for field in FIELDS.get(str(action.get("action") if kind == "each" else kind), ()):
        typed = str(action.get(field))
        if field == SPAN:
            # A game's named span, such as a night's sleep, is more than its length.
            with suppress(clock.NoSpan):
                found[field] = 0 if typed == _NO_TIME else clock.read_span(typed)
        elif typed.isdecimal():
            found[field] = int(typed)
    return found


def changed(action: Mapping[str, Any], field: str, size: int) -> dict[str, Any]:
    return {**action, field: f"{size}m" if field == SPAN else size}
