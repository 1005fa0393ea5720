"""What the GM is asked when making up a status or a card."""

from typing import Annotated

from pydantic import Field

from rules.engine.language.names import fold
from rules.engine.language.phrases import say
from rules.engine.referee.rolls import signed
from rules.engine.steps.choices import Asking, Option, Step
from rules.farlands.book import NOTHING, NUMBERS, ROLLS
from rules.farlands.display import tokens

OFF = "off"

Amount = Annotated[int, Field(ge=-99, le=99)]
CHANGES = f"What it changes: `{ROLLS}` for attacks, skills and saves, or one of {', '.join(NUMBERS)}."


def ask_effect(prompt: str, default: str | None) -> Asking[tuple[str, int]]:
    """Which number the effect changes, and by how much."""
    options = [Option(key, tokens.number_name(key), names=(key,)) for key in (NOTHING, ROLLS, *NUMBERS)]
    changes = yield Step("changes", say(f"farlands-ask-{prompt}"), options, default=default)
    if changes == NOTHING:
        return changes, 0
    amounts = [Option(amount, signed(amount)) for amount in (-5, -4, -2, -1, 1, 2, 4, 5)]
    return changes, (yield Step("amount", say("farlands-ask-amount"), amounts, "number"))


def own_key(name: str) -> str:
    return f"own:{fold(name)}"
