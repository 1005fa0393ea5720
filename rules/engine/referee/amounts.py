"""Damage and healing pass through here, so that a correction can put the right number in their place."""

from collections import Counter
from collections.abc import Iterable

from rules.engine.language.phrases import Sum, say
from rules.engine.play import AnyPlay
from rules.engine.state.rulings import DealtAmount
from rules.engine.state.world import Creature


def taken(play: AnyPlay, creature: Creature, field: str, size: int, *, seen: bool = True) -> int:
    """Notes damage and gives its size, perhaps corrected. Without `seen`, the party is not told it."""
    return _noted(play, DealtAmount(creature.id, field, -1, size, seen and not play.is_secret))


def given(play: AnyPlay, creature: Creature, field: str, size: int, *, seen: bool = True) -> int:
    return _noted(play, DealtAmount(creature.id, field, 1, size, seen and not play.is_secret))


def shown(worked: Sum, size: int) -> Sum:
    """The sum behind an amount, which ends in the GM's number if there is one."""
    return worked if worked.total == size else worked.becomes(size, say("correction-term"))


def _noted(play: AnyPlay, amount: DealtAmount) -> int:
    play.amounts.append(amount)
    if not play.right_amounts:
        return amount.size
    return play.right_amounts.get(next(reversed(by_key(play.amounts))), amount.size)


def by_key(amounts: Iterable[DealtAmount]) -> dict[str, DealtAmount]:
    """The amounts by key: `CREATURE:FIELD`, and `CREATURE:FIELD:2` for a second to the same field."""
    counts: Counter[str] = Counter()
    keyed = {}
    for amount in amounts:
        key = f"{amount.creature}:{amount.field}"
        counts[key] += 1
        keyed[key if counts[key] == 1 else f"{key}:{counts[key]}"] = amount
    return keyed
