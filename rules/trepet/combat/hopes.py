"""What a hand of dice may yet make, and the reroll that is likeliest to bring it about."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import prod

from rules.trepet.book import Combination
from rules.trepet.combat import pool
from rules.trepet.combat.attempts import Arsenal
from rules.trepet.combat.pool import Rerolls, Rolled
from rules.trepet.gear.items import DieKind


def if_lucky(arsenal: Arsenal, dice: Sequence[Rolled]) -> Arsenal:
    """The arsenal as it would be if these dice had come up lucky."""
    hand = [r._replace(face=min(r.die.faces, default=r.face)) if r in dice else r for r in arsenal.hand]
    return Arsenal(arsenal.sight, arsenal.actor, hand)


def with_rerolls(arsenal: Arsenal) -> Iterator[Combination]:
    """The combinations that the hand makes now, or would make if its rerolls came off."""
    left = pool.rerolls_left(arsenal.sight, arsenal.actor)
    possible = if_lucky(arsenal, arsenal.hand).makeable()
    return (c for c in possible if next(_lacking(arsenal.hand, c, left), None) is not None)


def best_reroll(arsenal: Arsenal, worths: Mapping[str, int]) -> str | None:
    """The id of the die to reroll for the most worth to expect. `worths` is by the combination's key."""
    left, listed = pool.rerolls_left(arsenal.sight, arsenal.actor), arsenal.book.combinations
    now = max((worths.get(combination.key, 0) for combination in arsenal.makeable()), default=0)
    gains = [
        ((worth - now) * prod(len(rolled.die.faces) / 6 for rolled in dice), key, dice)
        for key, worth in worths.items()
        if worth > now
        for dice in _lacking(arsenal.hand, listed[key], left)
        if dice
    ]
    for _, key, dice in sorted(gains, key=lambda gain: -gain[0]):
        # Lucky dice are not all that it takes: there is also the МЭ, or a partner's half.
        if listed[key] in if_lucky(arsenal, dice).makeable():
            return dice[0].die.id
    return None


def _lacking(hand: Sequence[Rolled], combination: Combination, left: Rerolls) -> Iterator[list[Rolled]]:
    """For each half that the rerolls could fill, the dice that would have to turn lucky."""
    usable = [
        rolled
        for rolled in hand
        if not rolled.spent
        and rolled.die.largest >= combination.size
        and (rolled.lucky or (rolled.die.faces and left.allow(rolled.die)))
    ]
    # An item's die goes before a personal one, since its reroll is good for nothing else.
    usable.sort(key=lambda rolled: (not rolled.lucky, not rolled.die.item, -len(rolled.die.faces)))
    for half in combination.halves:
        dice = _filled(usable, half)
        unlucky = [rolled for rolled in dice if not rolled.lucky]
        items = sum(rolled.die.item is not None for rolled in unlucky)
        beyond = max(0, items - left.item) + max(0, len(unlucky) - items - left.personal)
        if len(dice) == len(half) and beyond <= left.either:
            yield unlucky


def _filled(usable: Sequence[Rolled], kinds: Sequence[DieKind]) -> list[Rolled]:
    dice: list[Rolled] = []
    for kind, count in Counter(kinds).items():
        dice += [rolled for rolled in usable if rolled.die.kind == kind][:count]
    return dice
