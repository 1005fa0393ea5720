"""Gear as it is stored, and the traits that a fighter may have or an item may lend."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, field_validator, model_validator

from rules.engine.language.phrases import Text
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell
from rules.engine.state.items import Item, ItemGroup
from rules.engine.state.modifiers import Modifier

DieKind = Literal["attack", "defence", "physical", "mental", "social", "magic"]
DIE_KINDS: tuple[DieKind, ...] = get_args(DieKind)
DamageType = Literal["slashing", "blunt", "piercing", "chopping"]
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
Face = Annotated[int, Field(ge=1, le=6)]
Category = Literal[
    "weapon",
    "armour",
    "shield",
    "tool",
    "component",
    "modification",
    "artefact",
    "ammunition",
    "container",
    "provisions",
    "medicine",
    "writing",
    "potion",
    "ingredient",
    "other",
]
_GROUPS: dict[Category, ItemGroup] = {
    "weapon": "weapons",
    "ammunition": "weapons",
    "armour": "armour",
    "shield": "armour",
    "medicine": "remedies",
    "potion": "remedies",
    "provisions": "food",
    "tool": "tools",
    "container": "tools",
    "component": "materials",
    "modification": "materials",
    "ingredient": "materials",
}
#: The shapes that special containers are made for.
Form = Literal["sword", "axe", "dagger", "spear", "small_tool", "glassware", "coins", "arrows", "bolts"]
Taste = Literal["homely", "sweet", "spicy", "game", "luxurious", "wholesome", "plants"]
AilmentKind = Literal["bleeding", "poison", "disease"]
#: Materials of one family replace each other in a recipe.
Family = Literal["metal", "wood", "fabric"]
TraitKind = Literal["good", "bad", "mixed", "blessing", "curse"]


class Dose(Frozen):
    """An effect at a level. Content writes it as `damage: 3`, or as `pierce` when it has no level."""

    effect: str
    level: int = Field(0, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, given: Any) -> Any:
        if isinstance(given, str):
            return {"effect": given}
        if isinstance(given, dict) and len(given) == 1 and "effect" not in given:
            ((effect, level),) = given.items()
            return {"effect": effect, "level": level}
        return given


class Trait(Frozen):
    """A whole copy of its list entry, as an item is. Blessings and curses are traits too."""

    name: Text
    modifiers: tuple[Modifier, ...]
    kind: TraitKind = "mixed"
    #: Minutes left, for one that passes.
    lasts: int | None = None


class Temper(Frozen):
    """What a material does to the thing that is made of it."""

    family: Family
    quality: int = 0
    damage: int = 0
    armour: int = 0
    #: The factor on the product's usual weight.
    weight: float = 1


class Gear(Item):
    category: Category = "other"
    #: In litres.
    volume: float = 0
    #: The slot of a combination that its die fills. Without one, the die serves only for checks.
    die: DieKind | None = None
    #: Вес, Качество and Состояние.
    heft: int = Field(1, ge=1, le=7)
    quality: Face = 3
    wear: Face = 1
    #: An item for no hands is worn, as are armour and fangs.
    hands: int = Field(1, ge=0, le=2)
    #: The arm that holds a one-handed item.
    arm: str = "right_arm"
    damage: tuple[DamageType, ...] = ()
    #: Added to the damage of the weapon's blows.
    edge: int = 0
    #: Effects that a weapon adds to its blows.
    tags: tuple[Dose, ...] = ()
    #: What each shot takes: ammunition of this key or form.
    shoots: Literal["arrows", "bolts"] | None = None
    #: How many cells a hybrid weapon can be thrown.
    thrown: int = 0
    #: The name of the modification that has been fitted to the item.
    fitted: Text | None = None
    covers: tuple[str, ...] = ()
    armour: int = 0
    against: Mapping[DamageType, int] = Field(default_factory=dict)
    #: It lights the battle map while it is held.
    light: bool = False
    #: Modifiers that apply while the item is held or worn.
    modifiers: tuple[Modifier, ...] = ()
    #: The effects of using the item up.
    use: tuple[Dose, ...] = ()
    #: The routines that using one up counts as, and points added to states besides.
    serves: tuple[str, ...] = ()
    shifts: Mapping[str, int] = Field(default_factory=dict)
    tastes: tuple[Taste, ...] = ()
    cures: tuple[AilmentKind, ...] = ()
    grants: Trait | None = None
    #: The tools that the item can replace, each with how much it widens a stage's range at either end.
    replaces: Mapping[str, int] = Field(default_factory=dict)
    temper: Temper | None = None
    form: Form | None = None
    #: A container has `slots` for things of these categories or forms.
    holds: tuple[Category | Form, ...] = ()
    slots: int = 0
    #: When a container outside the backpack needs no opening. `alike`: while its contents are of one kind;
    #: `single`: as `alike`, but only for the first such container that the fighter has.
    quick: Literal["always", "alike", "single", "never"] = "always"
    #: A backpack: while it is worn it gives this volume, and suits only these categories, if any are named.
    litres: int = 0
    suits: tuple[Category, ...] = ()
    #: The container keeps the weather out.
    sheltered: bool = False
    #: The container hampers as an overload does, if a person carries it with anything inside.
    unwieldy: bool = False
    #: A beast, a vehicle or a place that holds `capacity` kilograms of anything, off its owner's back.
    depot: Literal["carrier", "storage"] | None = None
    capacity: int = 0
    floats: bool = False
    #: The cell of the world map where a depot stays, and whether it is out of reach.
    site: Cell | None = None
    away: bool = False
    #: The id of the container that the item is in.
    inside: str | None = None
    #: Part of a body, like fangs.
    innate: bool = False
    #: Tags that are left to the GM.
    note: Text | None = None
    #: For a home-made thing: the price of the materials that went into one piece.
    cost: int | None = None

    @field_validator("holds", mode="before")
    @classmethod
    def _one_or_several(cls, given: Any) -> Any:
        return (given,) if isinstance(given, str) else given or ()

    @property
    def group(self) -> ItemGroup:
        return _GROUPS.get(self.category, "other")

    @property
    def soundness(self) -> Fraction:
        """The share of the item's lucky faces that wear has left."""
        return Fraction(max(0, self.quality - self.wear + 1), self.quality)

    @property
    def most_worth(self) -> int | None:
        """Water can be fetched for nothing."""
        return 0 if self.key == "water" else self.cost

    @property
    def natural(self) -> bool:
        return self.innate

    @property
    def routines(self) -> tuple[str, ...]:
        return self.serves or (("meal",) if self.category == "provisions" else ())

    @property
    def is_consumable(self) -> bool:
        return bool(self.use or self.routines or self.shifts or self.cures or self.grants)

    def takes(self, item: "Gear") -> bool:
        return not item.holds and (item.category in self.holds or item.form in self.holds)
