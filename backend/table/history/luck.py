"""How the campaign's dice have fallen, against fair ones."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import orjson

from backend.store.campaign import log_queries
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.view_types.log import DieLuckView, LuckView
from content.wording import Reader
from rules.engine.language.phrases import Text

MOST_ENTRIES = 2000
MOST_FACES = 20
#: The χ² test says nothing until each face is expected this often.
_ENOUGH = 5
#: Standard deviations past which a fair die lands once in twenty campaigns, and once in a hundred.
_UNUSUAL, _RARE = 1.645, 2.326
_NOTATION = re.compile(rb"d([0-9]+)")


def view(db: Database, campaign: Campaign, read: Reader) -> LuckView:
    """Each size of die, the most rolled first. Undone rolls count; entered dice do not."""
    thrown: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for dice, events in log_queries.rolls(db, campaign.row, MOST_ENTRIES, public=not read.knows_secrets):
        veiled = set(_veiled(events))
        for faces, face, entered in dice:
            if not entered and 2 <= faces <= MOST_FACES and faces not in veiled:
                thrown[faces][face] += 1
    in_order = sorted(thrown.items(), key=lambda pair: (pair[1].total(), pair[0]), reverse=True)
    return {
        "dice": [_die(faces, counts, read) for faces, counts in in_order],
        "fair": read.say("luck-fair"),
        "note": read.say("luck-note" if thrown else "luck-none"),
    }


def _veiled(stored: Any) -> Iterator[int]:
    """The sizes of dice that only the GM reads of. Leaving them out by face would skew the count."""
    if isinstance(stored, dict) and "secret" in stored:
        hidden, shown = (
            _NOTATION.findall(orjson.dumps(stored.get(part))) for part in ("secret", "otherwise")
        )
        yield from map(int, Counter(hidden) - Counter(shown))
    elif isinstance(stored, dict | list):
        for part in stored.values() if isinstance(stored, dict) else stored:
            yield from _veiled(part)


def _die(faces: int, counted: Counter[int], read: Reader) -> DieLuckView:
    counts = [counted[face] for face in range(1, faces + 1)]
    rolls = sum(counts)
    mean, fair = sum(face * count for face, count in counted.items()) / rolls, (faces + 1) / 2
    return {
        "faces": faces,
        "rolls": rolls,
        "counts": counts,
        "expected": rolls / faces,
        "title": read.say("luck-title", faces=faces, rolls=rolls, mean=_decimal(mean), fair=_decimal(fair)),
        "verdict": read.say(f"luck-{verdict(counts)}"),
    }


def verdict(counts: list[int]) -> str:
    """Pearson's χ², brought to a normal deviate by the Wilson–Hilferty approximation."""
    expected, freedom = sum(counts) / len(counts), len(counts) - 1
    if expected < _ENOUGH:
        return "few"
    chi_squared = sum((count - expected) ** 2 for count in counts) / expected
    variance = 2 / (9 * freedom)
    deviate = (math.cbrt(chi_squared / freedom) - 1 + variance) / math.sqrt(variance)
    return "rare" if deviate > _RARE else "unusual" if deviate > _UNUSUAL else "usual"


def _decimal(number: float) -> Text:
    return Text(ru=f"{number:.1f}".replace(".", ","), en=f"{number:.1f}")
