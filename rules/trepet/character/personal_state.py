"""What a fighter keeps from life outside battle: ailments, habits, work in hand and the last check."""

from typing import Literal

from pydantic import Field

from rules.engine.language.phrases import Text
from rules.engine.state.frozen import Frozen
from rules.trepet.gear.items import AilmentKind, Face, Gear, Taste

Pace = Literal["round", "hour", "day"]
#: What each lost quality point takes from the finished thing.
Flaw = Literal["quality", "damage", "armour", "count"]
Tone = Literal["formal", "friendly", "flirty", "provoking", "pitiful"]
#: Who decides what the hero does.
Control = Literal["player", "shared", "gm"]


class Ailment(Frozen):
    kind: AilmentKind
    part: str
    #: ОР lost at each `pace`.
    loss: int = 0
    pace: Pace = "day"
    #: How many more times the loss comes. With None, the ailment lasts until it is treated.
    times: int | None = None
    name: Text | None = None


class Habits(Frozen):
    """The answers of the questionnaire that the rules act on."""

    loved: tuple[Taste, ...] = ()
    hated: tuple[Taste, ...] = ()
    calming: tuple[Text, ...] = ()
    irritant: Text | None = None


class Stage(Frozen):
    name: Text
    low: int = Field(ge=1)
    high: int
    #: An item's key, or the name of a plain item.
    tool: str = ""


class Work(Frozen):
    """A thing in the making. Its materials are spent, and a change to its recipe no longer reaches it."""

    id: str
    craft: str
    stages: tuple[Stage, ...]
    product: Gear
    points: int
    flaw: Flaw
    stage: int = 0
    rolls: tuple[int, ...] = ()
    lost: int = 0
    #: The GM has let the work go on without its tools.
    makeshift: bool = False

    @property
    def stage_name(self) -> Text:
        return self.stages[self.stage].name

    @property
    def total(self) -> int:
        return sum(self.rolls)


class CheckDie(Frozen):
    name: Text
    lucky: tuple[Face, ...]
    face: Face

    @property
    def passed(self) -> bool:
        return self.face in self.lucky


class Treatment(Frozen):
    """A remedy and whom it is given to. `site` is where they are treated, or empty if nothing is."""

    item: Gear
    taker: str
    site: str


#: `control` is a hero lost to the GM by low Воля, and `token` a token that high Воля has missed.
MishapKind = Literal["seizure", "faint", "disease", "remedy", "control", "token"]


class Mishap(Frozen):
    """What a bad d6 has brought, with what it takes to undo it."""

    kind: MishapKind
    die: CheckDie
    #: The clock when it befell.
    at: int
    was_awake: bool = True
    disease: Ailment | None = None
    treatment: Treatment | None = None
    #: The round of the fight in which it befell, or 0.
    round: int = 0
    #: Who had the hero before.
    control: Control = "player"
