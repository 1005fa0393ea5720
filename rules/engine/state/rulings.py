"""What the GM's rulings leave on a creature, and what an action remembers so that it can be overruled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from pydantic import JsonValue

from rules.engine.language.phrases import Limit, Text, Value
from rules.engine.state.frozen import Frozen

T = TypeVar("T")


class Bonus(Frozen):
    """A named plus or minus to one roll."""

    amount: int
    name: Text
    #: A kind of roll, or `any` for the first of `Referee.rolls` to come.
    on: str = "any"


class Permit(Frozen):
    """Limits that do not bind a creature's next action."""

    limits: tuple[Limit, ...]
    #: That action has begun. The permit lasts until whatever interrupted it is over.
    used: bool = False
    #: It is for something that needs no turn, so it holds while others are up.
    anytime: bool = False
    #: The GM has seen the whole action, with its amounts.
    whole: bool = False
    #: What the creature had spent of its turn before it was refilled, from `Referee.lend_budget`.
    spent: Mapping[str, JsonValue] | None = None


class RollRecord(Frozen):
    """One roll or blow of an action."""

    #: Empty for the narrator's.
    creature: str
    kind: str
    #: How many of that kind the creature had made before it.
    number: int = 0
    about: Value = ""
    #: For a blow: how it landed.
    tier: str = ""
    #: Where its dice begin among the action's.
    first_die: int = 0
    #: The party has not seen it rolled.
    secret: bool = False

    @property
    def key(self) -> str:
        """It names the same cast when the action is worked out again, although others come and go."""
        return f"{self.creature}:{self.kind}:{self.number}"


def seen_dice(dice: Sequence[T], casts: Sequence[RollRecord]) -> list[T]:
    """Those of an action's dice that no secret cast has rolled."""
    ends = [*(cast.first_die for cast in casts), len(dice)]
    seen = list(dice[: ends[0]])
    for cast, end in zip(casts, ends[1:], strict=True):
        if not cast.secret:
            seen += dice[cast.first_die : end]
    return seen


class Verdict(Frozen):
    """The GM's second thoughts about one cast."""

    bonuses: tuple[Bonus, ...] = ()
    tier: str = ""


class Amount(NamedTuple):
    """Damage or healing that an action has dealt."""

    creature: str
    field: str
    sign: int
    #: As the rules made it, before any correction.
    size: int
    seen: bool
