"""Weapons, armour and the rest of what a fighter carries."""

from typing import Literal

from rules.core.frozen import Frozen
from rules.core.items import Item
from rules.farlands.book import Card, Proficiency

Aim = Literal["torso", "head", "arm", "leg", "weapon", "weak_point"]

#: The wear at which a weapon breaks.
DURABILITY = 8
BACKPACK = "backpack"
CONTAINERS = (BACKPACK, "satchel", "sack")


class Weapon(Frozen):
    proficiency: Proficiency
    length: Literal[1, 2, 3]
    faces: int
    #: A fixed number of dice; otherwise 1 + Build.
    dice: int | None = None
    two_handed: bool = False
    pierce: int = 0
    parry: int = 0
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


class Gear(Item):
    weapon: Weapon | None = None
    armour: Armour | None = None
    shield: Shield | None = None
    ammunition: Ammunition | None = None
    potion: Potion | None = None
    scroll: Card | None = None
    #: Its count is the number of uses left.
    first_aid: bool = False
    light: bool = False
    bulky: bool = False
    harness: bool = False
    #: False for what has no scabbard and is either in the hands or packed.
    sheathes: bool = True

    off_hand: bool = False
    #: What it is packed in: one of `CONTAINERS`, or a name that its owner gave.
    container: str = BACKPACK
    #: Shots since the last reload.
    fired: int = 0
    #: A ranged weapon held as a club.
    regripped: bool = False
    wear: int = 0

    @property
    def natural(self) -> bool:
        return bool(self.weapon and self.weapon.natural)

    @property
    def two_handed(self) -> bool:
        return bool(self.weapon and self.weapon.two_handed)

    @property
    def holdable(self) -> bool:
        return bool(self.weapon or self.shield or self.light)

    @property
    def unloaded(self) -> bool:
        return bool(self.weapon and 0 < self.weapon.magazine <= self.fired)

    @property
    def in_melee(self) -> Weapon | None:
        """What it is in close combat. A one-handed ranged weapon stays ready to shoot as well."""
        weapon = self.weapon
        if weapon is None or not weapon.shoots:
            return weapon
        if not (self.regripped or weapon.adapted):
            return None
        if weapon.two_handed:
            return Weapon(proficiency="medium", length=2, faces=6, two_handed=True)
        return Weapon(proficiency="short", length=1, faces=4)
