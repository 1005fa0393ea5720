"""Compares the statuses of a `TokenSummary` over time."""

import re
from collections.abc import Hashable

from rules.engine.language.phrases import Joined, Phrase, Value


def kind_of(status: Value) -> Hashable:
    """A status without its numbers, so that one whose timer has run down compares as the same."""
    match status:
        case Phrase() if status.values:
            return tuple(kind for part in status.values.values() if (kind := kind_of(part)))
        case Joined():
            return tuple(kind for part in status.parts if (kind := kind_of(part)))
        case int() | str():
            return re.sub(r"[0-9]", "", str(status))
    return status.model_dump_json()
