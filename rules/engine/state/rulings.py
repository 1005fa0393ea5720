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
    #: A kind of roll, or `any` for the first of `Referee.main_roll_kinds` to come.
    on: str = "any"


class Permit(Frozen):
    """Limits that do not bind a creature's next action."""

    limits: tuple[Limit, ...]
    #: The permitted action has begun. The permit lasts until whatever interrupted that is over.
    used: bool = False
    #: The permit is for an action that needs no turn, so it holds while others are up.
    anytime: bool = False
    #: The GM has seen the whole action, with its amounts.
    whole: bool = False
    #: What the creature had spent of its turn before it was refilled, from `Referee.lend_budget`.
    spent: Mapping[str, JsonValue] | None = None


class RollRecord(Frozen):
    """One roll or blow of an action."""

    #: The id of the creature that rolled; empty for the narrator.
    creature: str
    kind: str
    #: How many rolls of this kind the creature had already made in the action.
    number: int = 0
    about: Value = ""
    #: For a blow: how it landed.
    tier: str = ""
    #: The index of the roll's first die among the action's dice.
    first_die: int = 0
    #: The party has not seen the roll.
    secret: bool = False

    @property
    def key(self) -> str:
        """Names the same roll when the action is replayed, although other rolls come and go."""
        return f"{self.creature}:{self.kind}:{self.number}"


def seen_dice(dice: Sequence[T], rolls: Sequence[RollRecord]) -> list[T]:
    """The dice of an action that belong to no secret roll."""
    ends = [*(record.first_die for record in rolls), len(dice)]
    seen = list(dice[: ends[0]])
    for record, end in zip(rolls, ends[1:], strict=True):
        if not record.secret:
            seen += dice[record.first_die : end]
    return seen


class Verdict(Frozen):
    """The GM's ruling on one roll that has already been made."""

    bonuses: tuple[Bonus, ...] = ()
    tier: str = ""


class DealtAmount(NamedTuple):
    """Damage or healing that an action has dealt."""

    creature: str
    field: str
    sign: int
    #: The amount that the rules worked out, before any correction.
    size: int
    seen: bool
