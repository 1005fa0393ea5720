"""Doors, and the locks of doors and containers."""

from typing import Any, Literal, Self

from pydantic import field_serializer, field_validator

from rules.engine.language.phrases import Value, dotted, say
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell, Edge, read_place

DoorState = Literal["closed", "locked", "secret", "open"]
#: Each game has its own numbers for these. No check overcomes what is `sealed`.
Difficulty = Literal["easy", "usual", "hard", "sealed"]
MOST_DOORS = 1000


class Lock(Frozen):
    #: The name of the item that opens it. Empty if none does.
    key: str = ""
    difficulty: Difficulty = "usual"
    #: The party has found it locked.
    tried: bool = False
    #: `METHOD:CREATURE` for each failed check. Outside a fight nobody has a second go.
    failures: tuple[str, ...] = ()

    @property
    def described(self) -> Value:
        """For the GM."""
        return dotted(say(f"difficulty-{self.difficulty}"), self.key and say("lock-key-named", key=self.key))

    def as_known(self) -> "Lock":
        return Lock(tried=self.tried, failures=self.failures)


class Door(Frozen):
    at: Cell | Edge
    state: DoorState = "closed"
    #: It holds only while the door is locked. Its difficulty is also that of finding a secret door.
    lock: Lock = Lock()
    #: How the party last saw it, if it has moved behind their backs since.
    remembered: Literal["open", "closed"] | None = None

    @field_serializer("at")
    def _write_place(self, at: Cell | Edge) -> str:
        return at.label

    @field_validator("at", mode="before")
    @classmethod
    def _read_place(cls, at: Any) -> Any:
        return read_place(at) if isinstance(at, str) else at

    @property
    def is_shut(self) -> bool:
        return self.state != "open"

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cell that it fills, or the two that it lies between."""
        return tuple(self.at) if isinstance(self.at, Edge) else (self.at,)

    @property
    def title(self) -> Value:
        return say(f"door-{self.state}-at", door=self.at.label)

    @property
    def described(self) -> Value:
        """For the GM."""
        return dotted(self.title, self.lock.described if self.state in ("locked", "secret") else "")

    def as_known(self) -> Self:
        """A locked door looks closed until it is tried."""
        if self.remembered:
            return self.but(state=self.remembered, lock=Lock(), remembered=None)
        if self.state == "locked" and self.lock.tried:
            return self.but(lock=self.lock.as_known())
        return self.but(state="closed" if self.is_shut else "open", lock=Lock())
