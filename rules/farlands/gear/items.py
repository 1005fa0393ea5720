"""Weapons, armour and the rest of what a fighter carries."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from pydantic import Field

from rules.engine.language.phrases import Text
from rules.engine.state.frozen import Frozen
from rules.engine.state.items import Item, ItemGroup
from rules.farlands.book import Card
from rules.farlands.presets import Preparation, Remedy, Trade

Aim = Literal["torso", "head", "arm", "leg", "groin", "weak_point", "weapon", "shield", "armour"]

_FRAIL, _STURDY = 8, 12
#: The greatest weight of a thing that flies as a short weapon does.
_SMALL = 1
BACKPACK = "backpack"
CONTAINERS = (BACKPACK, "satchel", "sack")


class Weapon(Frozen):
    proficiency: str
    length: Literal[1, 2, 3]
    faces: int
    #: A fixed number of dice; otherwise 1 + Build.
    dice: int | None = None
    two_handed: bool = False
    pierce: int = 0
    parry: int = 0
    accuracy: int = 0
    magic: bool = False
    #: Fangs and claws cannot be dropped, struck or put away.
    natural: bool = False
    throwable: bool = False
    #: The kind of ammunition that it shoots; empty for a melee weapon.
    shoots: str = ""
    metres: int = 10
    #: Shots between reloads; 0 if it needs none.
    magazine: int = 0
    reload_actions: int = 1
    #: A ranged weapon made for melee too, which can parry.
    adapted: bool = False


FISTS = Weapon(proficiency="unarmed", length=1, faces=2, natural=True)


class Armour(Frozen):
    absorption: int
    penalty: int


class Shield(Frozen):
    absorption: int
    covers: tuple[Aim, ...]


class Ammunition(Frozen):
    kind: str
    pierce: int = 0


class Potion(Frozen):
    #: Numbers of d6.
    health: int = 0
    mana: int = 0
    antidote: bool = False


class Attire(Frozen):
    """Clothes and footwear, which take no slot."""

    on: Literal["back", "feet"]
    speed: int = 0
    stealth: int = 0


class Food(Frozen):
    feeds: bool = True
    waters: bool = False
    #: A cooked dish adds this much health to the next night's rest.
    rest: int = 0


class Guise(Frozen):
    """The true name of an item that a miracle has transformed, and the minutes until it turns back."""

    true_name: Text
    minutes: int
    #: How far each of its numbers has been moved for the while.
    shifts: Mapping[str, float] = Field(default_factory=dict)


class Project(Frozen):
    """An upgrade that the GM has allowed, and what its next attempt takes."""

    name: str
    number: str
    amount: int | float
    difficulty: int
    minutes: int
    units: int


class Gear(Item):
    weapon: Weapon | None = None
    armour: Armour | None = None
    shield: Shield | None = None
    ammunition: Ammunition | None = None
    potion: Potion | None = None
    scroll: Card | None = None
    #: A first-aid kit, whose count is the number of uses left.
    first_aid: bool = False
    #: A grenade: the hazard that it bursts with once thrown.
    burst: str = ""
    light: bool = False
    bulky: bool = False
    harness: bool = False
    #: False for what has no scabbard, and so cannot be kept within reach.
    sheathes: bool = True
    attire: Attire | None = None
    food: Food | None = None
    remedy: Remedy | None = None
    #: How many can sleep in the item.
    sleeps: int = 0
    tool: bool = False
    #: What is left in a herbalist's kit for each preparation.
    portions: Mapping[Preparation, int] = Field(default_factory=dict)
    #: The minutes that a light burns for, and the item that refills it.
    burns: int = 0
    fuel: str = ""
    #: The minutes until the item spoils; 0 if it never does.
    keeps: int = 0
    #: The trade that works on the item, unless it is a weapon, armour or a shield; and its materials.
    trade: Trade | None = None
    materials: Mapping[str, int] = Field(default_factory=dict)

    #: The key of the blueprint that is drawn on the item.
    drawing: str = ""
    off_hand: bool = False
    #: What the item is packed in: one of `CONTAINERS`, or a name that its owner gave.
    container: str = BACKPACK
    #: Shots since the last reload.
    fired: int = 0
    #: A ranged weapon held as a club.
    regripped: bool = False
    wear: int = 0
    burnt: int = 0
    #: The hazard that the weapon's next wound carries.
    coating: str = ""
    upgrades: tuple[str, ...] = ()
    project: Project | None = None
    guise: Guise | None = None

    @property
    def group(self) -> ItemGroup:
        kinds: dict[ItemGroup, object] = {
            "weapons": self.weapon or self.ammunition,
            "armour": self.armour or self.shield or self.attire,
            "remedies": self.potion or self.scroll or self.first_aid or self.remedy,
            "food": self.food,
            "tools": self.tool or self.light or self.sleeps or self.harness,
        }
        return next((group for group, fits in kinds.items() if fits), "other")

    @property
    def durability(self) -> int:
        """The wear that destroys the item; 0 for what does not wear."""
        if self.armour or self.shield:
            return _STURDY
        return _FRAIL if (self.weapon and not self.natural) or self.tool or self.attire else 0

    @property
    def soundness(self) -> Fraction:
        return max(Fraction(0), 1 - Fraction(self.wear, self.durability or _FRAIL))

    @property
    def wear_penalty(self) -> int:
        """One for each full quarter of the durability that is lost."""
        return self.wear and 4 * self.wear // (self.durability or _FRAIL)

    @property
    def worn_on(self) -> str:
        if self.armour:
            return "body"
        return self.attire.on if self.attire else ""

    @property
    def lit(self) -> bool:
        return self.light and not 0 < self.burns <= self.burnt

    @property
    def natural(self) -> bool:
        return bool(self.weapon and self.weapon.natural)

    @property
    def two_handed(self) -> bool:
        return bool(self.weapon and self.weapon.two_handed)

    @property
    def unwieldy(self) -> bool:
        """A two-handed weapon with no scabbard. It rests on the shoulder while the other hand is busy."""
        return self.two_handed and not self.sheathes

    @property
    def is_bundle(self) -> bool:
        """The whole stack shares one slot: a quiver, or a kit whose count is its uses."""
        return bool(self.ammunition or self.first_aid)

    @property
    def holdable(self) -> bool:
        return bool(self.weapon or self.shield or self.light)

    @property
    def unloaded(self) -> bool:
        return bool(self.weapon and 0 < self.weapon.magazine <= self.fired)

    @property
    def sticks(self) -> bool:
        """Whether the item is made to be thrown, and so stays where it hits."""
        return bool(self.weapon and self.weapon.throwable)

    @property
    def in_flight(self) -> Weapon:
        """The item as a missile. What is not made for throwing does d4 if it is short, or else d8."""
        weapon = self.weapon
        if weapon and weapon.throwable:
            return weapon
        length = weapon.length if weapon else 1 if self.weight <= _SMALL else 2
        magic = bool(weapon and weapon.magic)
        return Weapon(proficiency="thrown", length=length, faces=4 if length == 1 else 8, magic=magic)

    @property
    def in_melee(self) -> Weapon | None:
        """The item as a melee weapon. A one-handed ranged weapon stays ready to shoot as well."""
        weapon = self.weapon
        if weapon is None or not weapon.shoots:
            return weapon
        if not (self.regripped or weapon.adapted):
            return None
        if weapon.two_handed:
            return Weapon(proficiency="medium", length=2, faces=6, two_handed=True)
        return Weapon(proficiency="short", length=1, faces=4)
