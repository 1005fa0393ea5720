"""The counts and spans that were typed into an action, and are no number of a creature's."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules.engine.language.counts import MONEY
from rules.engine.scene import clock
from rules.engine.standard import SetStatus
from rules.features.creatures.each import Each
from rules.features.game_time.actions import PassTime
from rules.features.gear.loot import Give, Loot
from rules.features.gear.transfers import Hand

SPAN = "span"
_NO_TIME = "0m"
#: By the action's type. Each field has a message `amend-quantity-FIELD`.
FIELDS = {
    Give.type_name(): ("count",),
    Loot.type_name(): ("count",),
    Hand.type_name(): ("count",),
    SetStatus.type_name(): ("rounds", "level"),
    PassTime.type_name(): (SPAN,),
}


def of(action: Mapping[str, Any]) -> dict[str, int]:
    """The action's quantities by field. A span is in minutes."""
    kind = action.get("type")
    # Money that one creature was given is that creature's own number.
    if kind == Give.type_name() and action.get("item") == MONEY:
        return {}
    found = {}
    for field in FIELDS.get(str(action.get("action") if kind == Each.type_name() else kind), ()):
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
