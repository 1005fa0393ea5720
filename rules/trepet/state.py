"""What «Трепет» stores: fighters, the battle and the campaign's options."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from rules.engine.state.effects import Effect
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell, Facing
from rules.engine.state.world import Creature, Fight, Side
from rules.trepet.character.personal_state import Ailment, CheckDie, Control, Habits, Mishap, Work
from rules.trepet.gear.items import DieKind, Face, Gear, Trait

#: A dying hero waits for the GM to confirm the death.
Life = Literal["awake", "unconscious", "dying", "dead"]
ZoneOrder = Literal["best", "thrifty", "never", "ask"]


class Status(Effect):
    #: Who taunted the bearer.
    source: str | None = None
    #: The limb that was hit.
    part: str | None = None
    #: The ids of the stolen dice.
    dice: tuple[str, ...] = ()
    #: The rounds in which they are missed. With none, they are missed in the next turn.
    rounds: tuple[int, ...] = ()


class Throw(Frozen):
    die: str
    face: Face
    spent: bool = False
    #: Lucky faces that the GM has added to this roll, or taken from it.
    luck: int = 0


class Layer(Frozen):
    """Защита from one source. The layer falls as the giver's next turn starts."""

    amount: int
    giver: str


class Bout(Frozen):
    """The part of a fighter's state that is reset when the fight ends."""

    #: Dice left after the turn stay until the round ends, for an ally's group combination.
    pool: tuple[Throw, ...] = ()
    personal_rerolls_used: int = 0
    item_rerolls_used: int = 0
    mp_spent: int = 0
    #: The fighter has acted in this turn, and can no longer take an action that needs all of it.
    acted: bool = False
    #: The fighter has put off its turn, and keeps the pool for it.
    waiting: bool = False
    #: The layers of защита, the oldest first.
    defence: tuple[Layer, ...] = ()
    #: The enemies who have already reacted to the step that the fighter is about to take.
    provoked: tuple[str, ...] = ()
    #: The backpack and containers that the fighter has opened.
    opened: tuple[str, ...] = ()
    #: Where the fighter's carriers and storage stand: the cell on which it joined the fight.
    baggage: Cell | None = None
    #: Straight steps in a row, their direction, and whether there were enough for a Whirlwind.
    straight_steps: int = 0
    heading: Facing | None = None
    charging: bool = False
    #: The fighter has left its cell since its last turn began.
    moved: bool = False
    #: No rule reads this, but stored fighters have it.
    struck_by_phalanx: bool = False
    #: Whether an enemy has struck the fighter in this round, and whether any blow got through.
    assailed: Literal["no", "held", "hurt"] = "no"
    #: The round since which the fighter has stood by cover, and in line with each enemy.
    covered_since: int | None = None
    lined_since: Mapping[str, int] = Field(default_factory=dict)


class Fighter(Creature):
    items: tuple[Gear, ...] = ()
    #: Keys of the book's classes and bodies.
    calling: str | None = None
    body: str = "human"
    #: The class in a questionnaire that is not approved yet. Unlike the questionnaire, everyone may read it.
    wished_calling: str | None = None
    dice: tuple[DieKind, ...] = ("attack", "defence", "physical", "mental", "social")
    #: Lucky faces, only for the dice that do not have the usual ones.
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
    #: By lost limb: the clock when it was lost.
    maimed_at: Mapping[str, int] = Field(default_factory=dict)
    feels_pain: bool = True
    added_pain: int = 0
    life: Life = "awake"
    #: Levels, only for the states that have left their starting level.
    states: Mapping[str, Annotated[int, Field(ge=0, le=10)]] = Field(default_factory=dict)
    traits: tuple[Trait, ...] = ()
    statuses: tuple[Status, ...] = ()
    #: The standing order for an enemy that leaves the personal zone.
    zone_order: ZoneOrder = "best"
    bout: Bout = Field(default_factory=Bout)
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
    #: The last day on which the hero used a calming habit.
    calmed_on: int | None = None
    #: The hero has stayed up past a midnight, and not slept since.
    is_up_late: bool = False
    #: The last day on which a favourite food cheered the hero.
    treated_on: int | None = None
    #: The hero came with the adventure, and needs no questionnaire.
    ready_made: bool = False
    #: Levels of crafts and recipes, beyond those of the class.
    crafts: Mapping[str, int] = Field(default_factory=dict)
    recipes: tuple[str, ...] = ()
    work: Work | None = None
    experience: int = 0
    #: The dice of the last check, if that failed and ОО could still mend it.
    failed_check: tuple[CheckDie, ...] = ()
    #: The roll for life or health that has just gone badly, while ОО could still mend it.
    mishap: Mishap | None = None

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
    mercy: bool = True
    sides: bool = False
    base_mp: int = Field(5, ge=1, le=12)
    diagonal_steps: bool = False
    tags_need_die: bool = False
    lasting_defence: bool = False
    stacking: bool = False
    wall_as_printed: bool = False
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
