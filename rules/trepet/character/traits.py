"""What traits, blessings and curses do to a fighter's numbers."""

from collections.abc import Iterable

from rules.engine.language.phrases import Sum, Value, joined, say
from rules.engine.state.modifiers import Modifier, modified
from rules.trepet.book import Book, GameSight, noted, signed, with_level
from rules.trepet.gear.items import DIE_KINDS, Trait
from rules.trepet.state import Fighter

#: Стресс up to the first strengthens good traits, and from the second bad ones.
CALM, STRAINED = 2, 6


def modifiers(sight: GameSight, fighter: Fighter) -> list[tuple[Modifier, Value]]:
    return [(modifier, trait.name) for trait in fighter.traits for modifier in felt(sight, fighter, trait)]


def felt(sight: GameSight, fighter: Fighter, trait: Trait) -> tuple[Modifier, ...]:
    """Стресс takes a trait's first change one further. ОР stay put, or a mood could cost a limb."""
    stress = fighter.states.get("stress", sight.book.states["stress"].start)
    swayed = (trait.kind == "good" and stress <= CALM) or (trait.kind == "bad" and stress >= STRAINED)
    if not (swayed and trait.modifiers) or "health" in trait.modifiers[0].of:
        return trait.modifiers
    first, *rest = trait.modifiers
    return (first.but(add=first.add + (first.add > 0) - (first.add < 0)), *rest)


def bonus(sight: GameSight, fighter: Fighter, number: str, *tags: str) -> int:
    return modified(Sum.of(0), number, modifiers(sight, fighter), set(tags)).total if fighter.traits else 0


def number_name(book: Book, number: str, when: Iterable[str] = ()) -> Value:
    if number in book.states:
        return say("trepet-number-drift", state=book.states[number].name)
    dice = [book.dice[kind].name for kind in DIE_KINDS if kind in when]
    name = say(f"trepet-number-{number}")
    return noted(name, joined(*dice)) if dice else name


def describe(book: Book, changes: Iterable[Modifier]) -> Value:
    lines = []
    for change in changes:
        amount = signed(change.add) if change.add else f"÷{change.divide}"
        lines += [with_level(number_name(book, number, change.when), amount) for number in change.of]
    return joined(*lines)
