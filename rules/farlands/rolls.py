"""Checks, saves and opposed checks."""

from collections.abc import Set
from typing import NamedTuple

from rules.core.phrases import Secret, Sum, Term, Value, joined, say
from rules.farlands.profile import Profile
from rules.farlands.state import Fighter, Table


class Rolled(NamedTuple):
    #: None for a check that fails without a roll.
    total: int | None
    shown: Value

    def reaches(self, difficulty: int) -> bool:
        return self.total is not None and self.total >= difficulty


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def secret(difficulty: int) -> Value:
    return Secret(secret=difficulty, otherwise="?")


def with_die(face: int, faces: int, bonus: Sum) -> Sum:
    return Sum(terms=(Term(amount=face, label=f"(d{faces})"), *bonus.terms))


def roll_d20(play: Table, fighter: Fighter, name: Value, bonus: Sum) -> Rolled:
    face = play.roll(20)
    result = with_die(face, 20, bonus)
    return Rolled(result.total, joined(name, fighter.guard(result, f"{face} (d20) + ?"), separator=" "))


def roll_check(
    play: Table, fighter: Fighter, key: str, tags: Set[str] = frozenset(), extra: int = 0
) -> Rolled:
    profile, name = Profile(play, play.fresh(fighter)), play.book.checks[key].name
    if rule := profile.failing(key):
        return Rolled(None, say("farlands-check-hopeless", check=name, status=rule.name))
    return roll_d20(play, fighter, name, profile.bonus(key, tags).plus(extra, say("farlands-circumstances")))


def tell_check(
    play: Table, fighter: Fighter, rolled: Rolled, difficulty: int, shown: Value, why: Value = ""
) -> bool:
    passed = rolled.reaches(difficulty)
    play.tell(
        "farlands-checked",
        who=fighter,
        roll=joined(why, rolled.shown, separator=" · "),
        difficulty=shown,
        outcome="success" if passed else "failure",
    )
    return passed


def check(
    play: Table, fighter: Fighter, key: str, difficulty: int, why: Value = "", set_by: Fighter | None = None
) -> bool:
    """`set_by` is the creature from whose numbers the difficulty comes, which may make it a secret."""
    shown = set_by.guard(difficulty, "?") if set_by else difficulty
    return tell_check(play, fighter, roll_check(play, fighter, key), difficulty, shown, why)


def oppose(play: Table, first: Fighter, rolled: Rolled, second: Fighter, key: str, extra: int = 0) -> bool:
    """Whether the one who began it wins, as they do on a tie."""
    answer = roll_check(play, second, key, {"opposed"}, extra)
    won = rolled.total is not None and (answer.total is None or rolled.total >= answer.total)
    play.tell(
        "farlands-contested",
        who=first,
        roll=rolled.shown,
        other=second,
        answer=answer.shown,
        winner=first if won else second,
    )
    return won


def contest(play: Table, first: Fighter, key: str, second: Fighter, against: str, extra: int = 0) -> bool:
    return oppose(play, first, roll_check(play, first, key, {"opposed"}), second, against, extra)


def roll_dice(play: Table, count: int, faces: int) -> Sum:
    return Sum(terms=tuple(Term(amount=play.roll(faces), label=f"(d{faces})") for _ in range(count)))
