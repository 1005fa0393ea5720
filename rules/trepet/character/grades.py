"""A state's track, and what it does at each level."""

from functools import cached_property
from typing import Literal

from rules.engine.language.phrases import Text
from rules.engine.state.frozen import Frozen
from rules.engine.state.modifiers import Modifier
from rules.trepet.gear.items import Face

Ban = Literal["boons", "defence", "reactions", "weapons", "sight", "stress"]
TOP_LEVEL = 10


class Grade(Frozen):
    """What a state does from one level to another."""

    levels: tuple[int, int]
    name: Text | None = None
    modifiers: tuple[Modifier, ...] = ()
    bans: tuple[Ban, ...] = ()
    adds_faces: tuple[Face, ...] = ()
    drops_faces: tuple[Face, ...] = ()
    #: The levels that Стресс cannot pass meanwhile.
    stress: tuple[int, int] = (1, 10)
    #: What happens when the state reaches this grade.
    crisis: Literal["death", "seizure", "sunstroke", "flaw", "psychosis", "faint"] | None = None
    #: The state leaves this grade only if a single source takes it at least as far as this level.
    sticks_until: int | None = None
    #: The face of a d6 from which a setback costs control, and from which a success earns a token.
    falters: int | None = None
    steadies: int | None = None


class Track(Frozen):
    name: Text
    about: Text
    start: int
    calm_start: int | None = None
    least: int = 1
    #: The levels at which it does harm.
    harmful: tuple[int, int] = (6, TOP_LEVEL)
    #: The levels that a preview warns of.
    critical: tuple[int, int] | None = None
    grades: tuple[Grade, ...] = ()

    @cached_property
    def by_level(self) -> tuple[tuple[Grade, ...], ...]:
        levels = range(TOP_LEVEL + 1)
        return tuple(tuple(g for g in self.grades if g.levels[0] <= n <= g.levels[1]) for n in levels)

    def harms(self, level: int) -> bool:
        return self.harmful[0] <= level <= self.harmful[1]

    def grade_name(self, level: int) -> Text | None:
        return next((grade.name for grade in reversed(self.by_level[level]) if grade.name), None)

    def start_level(self, calm: bool) -> int:
        return self.calm_start if calm and self.calm_start else self.start
