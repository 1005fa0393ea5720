"""The counts and spans that were typed into an action, and are no number of a creature's."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules.engine.language.counts import MONEY
from rules.engine.ruleset import AnyRuleset
from rules.engine.scene import clock
from rules.features.creatures.each import Each
from rules.features.gear.loot import Give

SPAN = "span"
_NO_TIME = "0m"


def of(ruleset: AnyRuleset, action: Mapping[str, Any]) -> dict[str, int]:
    """The action's quantities by field. A span is in minutes."""
    kind = action.get("type")
    # Money that one creature was given is that creature's own number.
    if kind == Give.type_name() and action.get("item") == MONEY:
        return {}
    done = ruleset.actions.get(str(action.get("action") if kind == Each.type_name() else kind))
    found = {}
    for field in done.quantities if done else ():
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
