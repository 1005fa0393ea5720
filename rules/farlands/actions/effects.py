"""What the GM is asked when making up a status or a card."""

from collections.abc import Generator
from typing import Annotated, Any

from pydantic import Field

from rules.core.choices import Option, Step
from rules.core.modifiers import Modifier
from rules.core.names import fold
from rules.core.phrases import Refusal, say
from rules.farlands import rolls, showing
from rules.farlands.book import NUMBERS

OFF, NOTHING = "off", "nothing"
_ROLLS = "rolls"
MOST_ROUNDS = 999

Amount = Annotated[int, Field(ge=-99, le=99)]
CHANGES = f"What it changes: `{_ROLLS}` for attacks, skills and saves, or one of {', '.join(NUMBERS)}."


def ask_number(field: str, prompt: str, usual: tuple[int, ...], default: int | None = None) -> Step:
    return Step(field, say(f"farlands-ask-{prompt}"), [Option(n, str(n)) for n in usual], "number", default)


def ask_effect(prompt: str, default: str | None) -> Generator[Step, Any, None]:
    options = [Option(key, showing.number_name(key), names=(key,)) for key in (NOTHING, _ROLLS, *NUMBERS)]
    if (yield Step("changes", say(f"farlands-ask-{prompt}"), options, default=default)) != NOTHING:
        amounts = [Option(amount, rolls.signed(amount)) for amount in (-5, -4, -2, -1, 1, 2, 4, 5)]
        yield Step("amount", say("farlands-ask-amount"), amounts, "number")


def modifiers_of(changes: str | None, amount: int) -> tuple[Modifier, ...]:
    if changes in (None, NOTHING):
        return ()
    if changes not in (_ROLLS, *NUMBERS):
        raise Refusal("not-an-option")
    return (Modifier(of=("attack", "skill", "save") if changes == _ROLLS else (changes,), add=amount),)


def own_key(name: str) -> str:
    return f"own:{fold(name)}"
