"""What «Трепет» stores: fighters, the battle and the campaign's options."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from rules.engine.state.effects import Effect
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell, Facing
from rules.engine.state.world import Creature, Fight, Side
from rules.trepet.character.personal_state import Ailment, CheckDie, Control, Habits, Work
from rules.trepet.gear.items import DieKind, Face, Gear, Trait

#: A dying hero waits for the GM to confirm the death.
Life = Literal["awake", "unconscious", "dying", "dead"]
ZoneOrder = Literal["best", "never", "ask"]


class Status(Effect):
    #: Who taunted the bearer.
    source: str | None = None
    #: The limb that was hit.
    part: str | None = None
    #: The ids of the stolen dice.
    dice: tuple[str, ...] = ()


class Throw(Frozen):
    die: str
    face: Face
    spent: bool = False
    #: Lucky faces that the GM has added to this roll, or taken from it.
    luck: int = 0


class Layer(Frozen):
    """Защита from one source. It falls as the giver's next turn starts."""

    amount: int
    giver: str


class Bout(Frozen):
    """All that a fighter forgets when the fight ends."""

    #: What is left after the turn stays until the round ends, for an ally's group combination.
    pool: tuple[Throw, ...] = ()
    personal_rerolls_used: int = 0
    item_rerolls_used: int = 0
    mp_spent: int = 0
    #: It has done something in this turn, so it cannot give the whole turn to anything else.
    acted: bool = False
    #: It has put off its turn, and keeps the pool for it.
    waiting: bool = False
    #: Oldest first.
    defence: tuple[Layer, ...] = ()
    #: Whose personal zone it has already left in this turn.
    provoked: tuple[str, ...] = ()
    #: The backpack and containers that it has opened.
    opened: tuple[str, ...] = ()
    #: Straight steps in a row, their direction, and whether there were enough for a Whirlwind.
    straight_steps: int = 0
    heading: Facing | None = None
    charging: bool = False
    #: It has left its cell since its last turn began.
    moved: bool = False
    #: A Phalanx has struck it in this round.
    struck_by_phalanx: bool = False
    #: An enemy has struck it in this round, and whether any blow got through.
    assailed: Literal["no", "held", "hurt"] = "no"
    #: The round since which it has stood by cover, and in line with each enemy.
    covered_since: int | None = None
    lined_since: Mapping[str, int] = Field(default_factory=dict)


class Fighter(Creature):
    items: tuple[Gear, ...] = ()
    #: Keys of the book's classes and bodies.
    calling: str | None = None
    body: str = "human"
    dice: tuple[DieKind, ...] = ("attack", "defence", "physical", "mental", "social")
    #: Only the dice whose lucky faces are not the usual ones.
    lucky: Mapping[DieKind, tuple[Face, ...]] = Field(default_factory=dict)
    personal_rerolls: int = 1
    item_rerolls: int = 1
    #: Base МП, if not the campaign's.
    base_mp: int | None = None
    mana: int = 0
    most_mana: int = 0
    #: By body part: ОР beyond those of its body and class, ОР lost, and half-points that will not heal.
    toughness: Mapping[str, int] = Field(default_factory=dict)
    wounds: Mapping[str, int] = Field(default_factory=dict)
    scars: Mapping[str, int] = Field(default_factory=dict)
    feels_pain: bool = True
    added_pain: int = 0
    life: Life = "awake"
    #: Only the tracks that have left their start.
    states: Mapping[str, Annotated[int, Field(ge=0, le=10)]] = Field(default_factory=dict)
    traits: tuple[Trait, ...] = ()
    statuses: tuple[Status, ...] = ()
    #: The standing order for an enemy that leaves the personal zone.
    zone_order: ZoneOrder = "best"
    bout: Bout = Bout()
    #: By state: points towards its next level, up or down, and the points that today has cost.
    points: Mapping[str, int] = Field(default_factory=dict)
    today: Mapping[str, int] = Field(default_factory=dict)
    #: ОР regained in a good day, and quarters of one carried over.
    regeneration: int = 2
    mending: int = 0
    ailments: tuple[Ailment, ...] = ()
    will_tokens: int = 0
    control: Control = "player"
    habits: Habits = Habits()
    #: The day on which it last calmed itself.
    calmed_on: int | None = None
    #: It came with the adventure, and needs no questionnaire.
    ready_made: bool = False
    #: Levels and recipes beyond those of its class.
    crafts: Mapping[str, int] = Field(default_factory=dict)
    recipes: tuple[str, ...] = ()
    work: Work | None = None
    experience: int = 0
    #: Its last check, if that failed and ОО could still mend it.
    failed_check: tuple[CheckDie, ...] = ()

    @property
    def awake(self) -> bool:
        return self.life == "awake"

    @property
    def alive(self) -> bool:
        return self.life in ("awake", "unconscious")

    @property
    def defence(self) -> int:
        return sum(layer.amount for layer in self.bout.defence)

    def status(self, key: str, part: str | None = None) -> Status | None:
        return next((s for s in self.statuses if s.key == key and s.part == part), None)

    def level(self, key: str) -> int:
        status = self.status(key)
        return status.level if status else 0


class Barrier(Frozen):
    cells: tuple[Cell, ...]
    caster: str
    turns: int


class Formation(Frozen):
    key: str
    level: int
    side: Side


class Battle(Fight):
    barriers: tuple[Barrier, ...] = ()
    formations: tuple[Formation, ...] = ()


class Options(Frozen):
    mercy: bool = False
    base_mp: int = Field(5, ge=1, le=12)
    diagonal_steps: bool = False
    tags_need_die: bool = False
    lasting_defence: bool = False
    lasting_wounds: bool = False
    extra_loss: bool = True
    summed_pain: bool = False
    calm_start: bool = False
    points_per_level: int = Field(10, ge=1, le=50)
    free_travel: bool = False
    getting_up: int = Field(2, ge=0, le=12)
    comfortable_load: int = Field(20, ge=1, le=500)
    greatest_load: int = Field(40, ge=1, le=1000)
    quick_slots: int = Field(4, ge=1, le=20)
    backpack_litres: int = Field(30, ge=1, le=1000)
