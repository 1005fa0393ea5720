"""A GM's own items."""

from collections.abc import Mapping
from typing import ClassVar

from rules.engine.language.phrases import Value
from rules.engine.ruleset import AnyRuleset
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew.specs import MATERIALS, SMALL, TRADE, dice_formula, open_statuses
from rules.farlands.state import GameSight
from rules.features.homebrew.fields import Data, FieldSpec
from rules.features.homebrew.kinds import Items

_BOW = {"proficiency": "bows", "length": 2, "faces": 8, "two_handed": True, "shoots": "arrow", "metres": 60}
_MINUTES = FieldSpec(limits=(0, 10_000_000))


def _ammunition(sight: GameSight) -> Mapping[str, Value]:
    """The kinds of ammunition, each named after its first built-in item."""
    items = reversed(sight.ruleset.printed.items.values())
    return {item.ammunition.kind: item.name for item in items if isinstance(item, Gear) and item.ammunition}


class GearEntries(Items):
    model = Gear
    usual = ("weight",)
    rare = (
        *("weapon", "armour", "shield", "ammunition", "potion", "scroll", "food", "attire", "remedy"),
        *(
            "count",
            "light",
            "burns",
            "fuel",
            "first_aid",
            "burst",
            "tool",
            "bulky",
            "sheathes",
            "harness",
            "sleeps",
        ),
        *("keeps", "portions", "elements", "trade", "materials"),
    )
    starters: ClassVar[Mapping[str, Data]] = {
        "weapon": {"weight": 2, "weapon": {"proficiency": "medium", "length": 2, "faces": 8}},
        "bow": {"weight": 1, "weapon": _BOW},
        "armour": {"weight": 5, "armour": {"absorption": 1, "penalty": 0}},
        "shield": {"weight": 3, "shield": {"absorption": 2, "covers": ["torso", "arm"]}},
        "potion": {"weight": 0.5, "potion": {"health": 2}},
        "plain": {},
    }
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Weapon.proficiency": FieldSpec(refers="proficiency", start="medium"),
        "Weapon.length": FieldSpec(start=2, explained=True),
        "Weapon.faces": FieldSpec(limits=(2, 100), start=8, explained=True, die=True),
        "Weapon.dice": FieldSpec(limits=(1, 20), explained=True),
        "Weapon.pierce": SMALL,
        "Weapon.parry": SMALL,
        "Weapon.accuracy": FieldSpec(limits=(-20, 20)),
        "Weapon.shoots": FieldSpec(_ammunition),
        "Weapon.metres": FieldSpec(limits=(2, 200)),
        "Weapon.reload_actions": FieldSpec(limits=(1, 20)),
        "Armour.absorption": FieldSpec(limits=(0, 20), start=1),
        "Armour.penalty": FieldSpec(limits=(0, 20), start=0),
        "Shield.absorption": FieldSpec(limits=(0, 20), start=2, label="shield_absorption"),
        "Shield.covers": FieldSpec(words="farlands-aim", start=["torso"]),
        "Ammunition.kind": FieldSpec(_ammunition, start="arrow"),
        "Ammunition.pierce": SMALL,
        "Potion.health": FieldSpec(limits=(0, 20), label="potion_health"),
        "Potion.mana": FieldSpec(limits=(0, 20), label="potion_mana"),
        "Attire.on": FieldSpec(start="back"),
        "Attire.speed": FieldSpec(limits=(-20, 20)),
        "Attire.stealth": FieldSpec(limits=(-20, 20)),
        "Food.rest": SMALL,
        "Remedy.form": FieldSpec(words="farlands-form", start="decoction"),
        "Remedy.health": FieldSpec(shape="formula", reader=dice_formula, label="remedy_health"),
        "Remedy.mana": FieldSpec(shape="formula", reader=dice_formula, label="remedy_mana"),
        "Remedy.cures": FieldSpec(open_statuses, refers="status", label="remedy_cures"),
        "Remedy.hazard": FieldSpec(refers="hazard"),
        "Gear.scroll": FieldSpec(instead=str, refers="spell"),
        "Gear.portions": FieldSpec(words="farlands-form"),
        "Gear.sleeps": SMALL,
        "Gear.burns": _MINUTES,
        "Gear.keeps": _MINUTES,
        "Gear.burst": FieldSpec(refers="hazard"),
        "Gear.fuel": FieldSpec(refers="item"),
        "Gear.trade": TRADE,
        "Gear.materials": MATERIALS,
    }

    everyday = (
        *("light", "weapon.magic", "weapon.length", "weapon.natural", "weapon.metres"),
        *("attire.speed", "attire.stealth", "potion.health", "potion.mana"),
    )

    def is_meant(self, path: str, data: Data) -> bool:
        part = path.partition(".")[0]
        if part in data:
            return True
        return part != "weapon" and not any(key in data for key in ("weapon", "armour", "shield"))

    def fits(self, ruleset: AnyRuleset, path: str, data: Data) -> bool:
        weapon = data.get("weapon", {})
        if path in ("weapon.magazine", "weapon.reload_actions", "weapon.adapted"):
            return bool(weapon.get("shoots"))
        return path != "weapon.metres" or bool(weapon.get("shoots") or weapon.get("throwable"))
