"""What the GM's rulings leave on a creature, and what an action remembers so that it can be overruled."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar, get_args

from pydantic import JsonValue

from rules.engine.language.phrases import Text, Value
from rules.engine.state.frozen import Frozen

#: The kinds of refusal that the GM can waive.
Limit = Literal[
    "budget", "range", "turn", "ground", "target", "dice", "status",
    "moment", "load", "supply", "price", "skill", "repeat",
]  # fmt: skip
LIMITS: tuple[Limit, ...] = get_args(Limit)
T = TypeVar("T")


def by_code(prefix: str, limits: Mapping[Limit, str]) -> dict[str, tuple[Limit, ...]]:
    """Each refusal's code, with the limits that may be behind it in the order in which they are tried."""
    codes = {limit: written.split() for limit, written in limits.items()}
    return {
        prefix + code: tuple(limit for limit in codes if code in codes[limit])
        for listed in codes.values()
        for code in listed
    }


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
