"""Checks outside the pool: every named die must be lucky."""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from rules.engine.language.names import exactly, meant
from rules.engine.language.phrases import Phrase, Refusal, Text, Value, dotted, joined, say
from rules.engine.referee.rolls import RollInProgress
from rules.engine.steps.choices import Option
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.character.personal_state import CheckDie
from rules.trepet.combat import pool
from rules.trepet.gear import containers
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter
from rules.trepet.survival import will

_MOST_DICE = 8


class NamedDie(NamedTuple):
    id: str
    name: Text
    short: Text
    faces: frozenset[int]
    item: Gear | None = None


def dice_of(sight: GameSight, fighter: Fighter) -> list[NamedDie]:
    personal = [NamedDie(d.id, d.name, d.short, d.faces) for d in pool.personal_dice(sight, fighter)]
    carried = containers.known_items(sight, fighter)
    return personal + [NamedDie(i.id, i.name, i.name, pool.item_faces(i), i) for i in carried]


def with_quality(dice: Sequence[NamedDie], best: int) -> list[NamedDie]:
    """The dice with no item's Качество above `best`, as for a job that the item was not made for."""
    return [die._replace(faces=pool.item_faces(die.item, best)) if die.item else die for die in dice]


def options(sight: GameSight, fighter: Fighter, known: Sequence[NamedDie]) -> list[Option]:
    """An option for each die, and for the usual pairs."""
    listed = [
        Option(die.id, die.name, odds(fighter, [die]), (die.short,), hindrance(sight, fighter, die))
        for die in known
    ]
    for pair in combinations([die for die in known if die.id in ("physical", "mental", "social")], 2):
        listed.append(Option("+".join(die.id for die in pair), spelt(pair), odds(fighter, pair)))
    return listed


def spelt(dice: Sequence[NamedDie]) -> Value:
    return joined(*(die.name for die in dice), separator=" + ")


def odds(fighter: Fighter, dice: Sequence[NamedDie]) -> Value:
    return fighter.guard(pool.odds(*(die.faces for die in dice)))


def hindrance(sight: GameSight, fighter: Fighter, die: NamedDie) -> Phrase | None:
    if die.item and not body.is_usable(sight, fighter, die.item):
        return say("trepet-item-unusable", item=die.name).waivable("status")
    return containers.out_of_reach(sight, fighter, die.item) if die.item else None


def read(typed: str, known: Sequence[NamedDie]) -> list[NamedDie]:
    named = [(die, (die.id, die.name.ru, die.name.en, die.short.ru, die.short.en)) for die in known]

    def matches(text: str) -> list[NamedDie]:
        return exactly(text, named)[:1] or meant(text, named)

    dice = []
    for piece in filter(None, map(str.strip, re.split(r"[+,]", typed))):
        for word in [piece] if len(matches(piece)) == 1 else piece.split():
            if len(found := matches(word)) != 1:
                raise Refusal("trepet-die-unknown", text=word[:30], dice=joined(*(die.name for die in known)))
            dice += found
    if not 1 <= len(dice) <= _MOST_DICE:
        raise Refusal("trepet-check-size", most=_MOST_DICE)
    return dice


def throw(started: RollInProgress, name: Text, lucky: Iterable[int]) -> CheckDie:
    faces = tuple(sorted(pool.stretched(set(lucky), started.shift)))
    return CheckDie(name=name, lucky=faces, face=started.die(6))


def roll(play: GamePlay, fighter: Fighter, dice: Sequence[NamedDie], *, called: bool = False) -> bool:
    """Only a check that the GM has `called` for can earn a token of Воля: others can be repeated at will."""
    started = pool.begin(play, fighter, "check")
    thrown = tuple(throw(started, die.name, die.faces) for die in dice)
    passed = conclude(play, fighter, thrown)
    if not passed:
        will.setback(play, fighter, "check")
    elif called:
        will.success(play, fighter)
    return passed


def conclude(play: GamePlay, fighter: Fighter, thrown: tuple[CheckDie, ...]) -> bool:
    passed = all(die.passed for die in thrown)
    shown = dotted(*(pool.show_face(die.name, die.face, die.passed) for die in thrown))
    play.tell("trepet-check-passed" if passed else "trepet-check-failed", who=fighter, dice=shown)
    # A check with a secret item is not kept, since whatever mends it would name the item to everyone.
    secret = any(item.is_concealed and item.name == die.name for item in fighter.items for die in thrown)
    kept = thrown if fighter.hero and not passed and not secret else ()
    if kept != play.fresh(fighter).failed_check or (kept and fighter.mishap):
        play.change(fighter, failed_check=kept, mishap=None)
    return passed
