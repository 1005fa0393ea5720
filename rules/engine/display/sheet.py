"""What a game shows of a creature, in shapes that the chat and the app can draw for any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.engine.language.phrases import Value, joined, say
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Draft, Option

#: Who made a rule. A `settled` one is the book's, with Kostyor's reading where the book is unclear.
RuleSource = Literal["book", "settled", "ours", "table"]


@dataclass(frozen=True)
class Meter:
    """Reads «ОЗ 12/18». `field` is the key by which the GM sets it."""

    field: str
    label: Value
    value: int
    maximum: int
    note: Value = ""
    kind: Literal["health", "mana"] = "health"


@dataclass(frozen=True)
class Stat:
    """Reads «КЗ 15». A tap shows `detail`, and offers `roll`: an action's draft, with its `type`."""

    label: Value
    value: Value = ""
    detail: Value = ""
    field: str | None = None
    roll: Draft | None = None
    #: For a track: how many levels it has. `value` is then the level.
    levels: int = 0
    #: For a die: its lucky faces.
    faces: Sequence[int] = ()
    #: A word or two under the value: a track's named grade, the time that a status has left.
    note: Value = ""
    #: The value harms the creature, and is drawn as a warning.
    alarming: bool = False
    #: The title of the article that explains the stat, if that is not its label.
    term: Value = ""


@dataclass(frozen=True)
class Section:
    title: Value
    stats: Sequence[Stat]
    #: Short numbers side by side, a line for each, tracks of levels, or dice with their faces.
    layout: Literal["tiles", "lines", "tracks", "dice"] = "tiles"


@dataclass(frozen=True)
class Sheet:
    subtitle: Value
    meters: Sequence[Meter]
    sections: Sequence[Section]


@dataclass(frozen=True)
class TokenSummary:
    """A creature on its token and in lists. Only `vitals` is kept from those who may not know its numbers."""

    #: 4 unhurt, 3 scratched, 2 wounded, 1 barely standing, 0 down.
    health: int
    vitals: Value
    statuses: Sequence[Value] = ()


@dataclass(frozen=True)
class Floater:
    """A number or a word that rises over a token for a moment."""

    #: The creature's name, as the event has it.
    who: Value
    text: Value
    look: Literal["harm", "healing", "miss"]

    @classmethod
    def of_damage(cls, who: Value, amount: int) -> "Floater":
        return cls(who, f"−{amount}", "harm") if amount else cls(who, say("floater-unharmed"), "miss")


@dataclass(frozen=True)
class PoolDie:
    #: What `Option.dice` calls it.
    id: str
    label: Value
    #: The label for a narrow screen.
    short: Value
    #: The name of a Lucide icon.
    icon: str
    face: int
    state: Literal["lucky", "unlucky", "spent"]
    #: Its lucky faces, such as «1–3».
    needs: Value
    #: The action that rolls it again, and how many times that may still be done.
    reroll: Draft
    rerolls: Value
    #: Among the dice that are most worth a reroll.
    advised: bool


@dataclass(frozen=True)
class TurnBudget:
    """What the creature that is up has left to spend. Everyone sees it, so guard what is secret."""

    lines: Sequence[Value]
    dice: Sequence[PoolDie] = ()


@dataclass(frozen=True)
class Mark:
    """Something on a cell besides its terrain and its creatures."""

    cell: Cell
    look: Literal["barrier", "item", "stairs", "lamp", "pin", "trap", "spent", "container", "power"]
    label: Value = ""
    #: The key of the page that a tap on it opens.
    page: str = ""


FieldGroup = Literal["main", "body", "states", "parameters", "dice", "skills", "derived"]


@dataclass(frozen=True)
class SheetField:
    """A value that the GM can set: a whole number within limits, or one of `choices`."""

    key: str
    label: Value
    value: Value
    names: Sequence[Value] = ()
    choices: Sequence[Option] = ()
    minimum: int = 0
    maximum: int = 99
    #: Anyone can see the value, even on an enemy.
    public: bool = False
    #: Where it stands in the list of fields. Each group has a message `field-group-NAME`.
    group: FieldGroup = "main"
    #: The values say what they are, as «без сознания» does, so a change is told without the label.
    speaks_for_itself: bool = False

    def changed_to(self, value: Value) -> Value:
        if self.speaks_for_itself:
            return joined(self.value, value, separator=" → ")
        return say("field-change", field=self.label, before=self.value, after=value)


@dataclass(frozen=True)
class Article:
    """An entry of the rules reference."""

    title: Value
    body: Value
    #: Other names that `/rule` finds the article by.
    names: Sequence[Value] = ()
    source: RuleSource = "book"
