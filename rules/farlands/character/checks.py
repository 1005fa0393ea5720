"""Checks, saves and opposed checks."""

import re
from collections.abc import Sequence, Set
from typing import NamedTuple, TypeAlias

from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Secret, Sum, Term, Value, dotted, joined, say
from rules.engine.referee import rolls
from rules.engine.referee.pins import as_addend
from rules.engine.referee.rolls import signed
from rules.farlands.book import Check
from rules.farlands.character.profile import Profile
from rules.farlands.state import Fighter, GamePlay

#: Bonuses and penalties to one roll, each with its name.
Edges: TypeAlias = Sequence[tuple[int, Value]]

MOST_DICE = 40
_DICE = re.compile(r"(?:([0-9]{0,2})[dдк]([0-9]{1,3}))?([+-]?[0-9]{1,3})?")
#: A space between digits stays, so that `2d6 1` is not `2d61`.
_SPACE = re.compile(r"(?<![0-9]) | (?![0-9])")


class Dice(NamedTuple):
    """Such as 2d6+1, or a plain number."""

    number: int
    faces: int
    flat: int = 0

    @property
    def shown(self) -> str:
        if not self.number:
            return str(self.flat)
        return f"{self.number}d{self.faces}{signed(self.flat) if self.flat else ''}"


def read_dice(typed: int | str) -> Dice:
    found = _DICE.fullmatch(_SPACE.sub("", fold(str(typed))))
    if found and found[0]:
        dice = Dice(int(found[1] or 1) if found[2] else 0, int(found[2] or 6), int(found[3] or 0))
        if dice.number <= MOST_DICE and 2 <= dice.faces <= 100 and (dice.number or dice.flat >= 0):
            return dice
    raise Refusal("farlands-dice-unreadable", text=str(typed)[:20], most=MOST_DICE)


class Rolled(NamedTuple):
    #: None for a check that fails without a roll.
    total: int | None
    name: Value
    working: Value
    face: int = 0

    @property
    def shown(self) -> Value:
        return joined(self.name, self.working, separator=" ")

    def reaches(self, difficulty: int) -> bool:
        return self.total is not None and self.total >= difficulty


def secret(difficulty: int) -> Value:
    return Secret(secret=difficulty, otherwise=say("farlands-difficulty-untold"))


def with_die(face: int, faces: int, bonus: Sum) -> Sum:
    return Sum(terms=(Term(amount=face, label=f"(d{faces})"), *as_addend(bonus).terms))


def roll_d20(play: GamePlay, fighter: Fighter, name: Value, bonus: Sum) -> Rolled:
    roll = rolls.begin(play, fighter, "check", name)
    face = roll.die(20)
    result = with_die(face, 20, roll.added(bonus))
    return Rolled(result.total, name, fighter.guard(result, say("farlands-bonus-untold", face=face)), face)


def rollable(profile: Profile, key: str) -> Check:
    found = profile.checks.get(key)
    if found is None or not found.parameters:
        raise Refusal("farlands-check-unknown", text=key[:40])
    return found


def roll_check(
    play: GamePlay,
    fighter: Fighter,
    key: str,
    tags: Set[str] = frozenset(),
    extra: int = 0,
    edges: Edges = (),
) -> Rolled:
    profile = Profile(play, play.fresh(fighter))
    name = rollable(profile, key).name
    if rule := profile.failing(key):
        return Rolled(None, name, say("farlands-check-hopeless", status=rule.name))
    bonus = profile.bonus(key, tags).plus(extra, say("farlands-circumstances"))
    for amount, label in edges:
        bonus = bonus.plus(amount, label)
    return roll_d20(play, fighter, name, bonus)


def dice_for(rolled: Rolled) -> int:
    """The dice that Medicine and Meditation give: one at 10, and another for each 5 above."""
    return max(0, (rolled.total or 0) // 5 - 1)


def tell_check(
    play: GamePlay, fighter: Fighter, rolled: Rolled, difficulty: int, shown: Value, why: Value = ""
) -> bool:
    passed = rolled.reaches(difficulty)
    name, outcome = dotted(why, rolled.name), "success" if passed else "failure"
    play.tell(
        "farlands-checked", who=fighter, check=name, roll=rolled.working, difficulty=shown, outcome=outcome
    )
    return passed


def check(
    play: GamePlay,
    fighter: Fighter,
    key: str,
    difficulty: int,
    why: Value = "",
    set_by: Fighter | None = None,
) -> bool:
    """`set_by` is the creature from whose numbers the difficulty comes, which may make it a secret."""
    shown = set_by.guard(difficulty, say("farlands-difficulty-untold")) if set_by else difficulty
    return tell_check(play, fighter, roll_check(play, fighter, key), difficulty, shown, why)


def secret_check(play: GamePlay, fighter: Fighter, key: str, difficulty: int, why: Value) -> bool:
    return tell_check(play, fighter, roll_check(play, fighter, key), difficulty, secret(difficulty), why)


def oppose(play: GamePlay, first: Fighter, rolled: Rolled, second: Fighter, key: str, extra: int = 0) -> bool:
    """Whether `first`, who began the contest, wins it. A tie goes to them."""
    answer = roll_check(play, second, key, {"opposed"}, extra)
    won = rolled.total is not None and (answer.total is None or rolled.total >= answer.total)
    winner = first if won else second
    play.tell(
        "farlands-contested", who=first, roll=rolled.shown, other=second, answer=answer.shown, winner=winner
    )
    return won


def contest(play: GamePlay, first: Fighter, key: str, second: Fighter, against: str, extra: int = 0) -> bool:
    return oppose(play, first, roll_check(play, first, key, {"opposed"}), second, against, extra)


def throw(play: GamePlay, roller: Fighter, kind: str, dice: Dice, about: Value = "") -> Sum:
    """A plain number is no roll, and takes no bonus."""
    if not dice.number:
        return Sum(terms=()).plus(dice.flat)
    roll = rolls.begin(play, roller, kind, about)
    terms = (Term(amount=roll.die(dice.faces), label=f"(d{dice.faces})") for _ in range(dice.number))
    return roll.added(Sum(terms=tuple(terms)).plus(dice.flat)).at_least(0)


def finds_blindly(play: GamePlay, fighter: Fighter) -> bool:
    """Half of the blows at what cannot be seen go wide."""
    return rolls.look_up(play, fighter, "blind", 2) == 2
