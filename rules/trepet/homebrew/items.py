"""A GM's own items."""

from collections.abc import Mapping
from typing import ClassVar, Literal, get_args

from rules.engine.language.phrases import Value, say
from rules.engine.ruleset import AnyRuleset
from rules.features.homebrew.fields import Data, FieldSpec
from rules.features.homebrew.kinds import Items
from rules.trepet.book import GameSight
from rules.trepet.gear.items import Category, Dose, Form, Gear
from rules.trepet.homebrew.specs import SHARED_SPECS, WithDoses, body_parts, effects_spec, names_in


class Stroke(Dose):
    """An effect that a weapon adds."""


class Draught(Dose):
    """An effect of using something up."""


def _contents(sight: GameSight) -> Mapping[str, Value]:
    categories = {key: say(f"trepet-brew-category-{key}") for key in get_args(Category)}
    return {**categories, **{key: say(f"trepet-brew-form-{key}") for key in get_args(Form)}}


class Things(WithDoses, Items):
    model = Gear
    dose_fields = ("tags", "use")
    usual = ("category", "weight", "volume")
    _BY_CATEGORY: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "weapon": ("die", "damage", "edge", "tags", "hands", "heft", "quality"),
        "modification": ("edge", "tags", "armour", "against"),
        "ammunition": ("form",),
        "armour": ("die", "armour", "covers", "against", "heft", "quality"),
        "shield": ("die", "armour", "covers", "heft", "quality"),
        "artefact": ("die", "hands", "modifiers", "quality"),
        "tool": ("quality", "replaces"),
        "component": ("temper",),
        "container": ("holds", "slots", "quick", "litres", "suits"),
        "provisions": ("serves", "tastes", "shifts"),
        "medicine": ("use", "cures"),
        "potion": ("use", "cures", "grants"),
    }
    rare = (
        *("die", "damage", "edge", "armour", "covers", "hands", "heft", "quality", "tags", "against"),
        *(key for key in Gear.model_fields if key not in ("arm", "site", "away", "inside", "fitted", "cost")),
    )
    starters: ClassVar[Mapping[str, Data]] = {
        "weapon": {"category": "weapon", "weight": 1.5, "volume": 3, "die": "attack", "damage": ["slashing"]},
        "armour": {"category": "armour", "weight": 5, "volume": 8, "die": "defence", "hands": 0}
        | {"covers": ["torso"], "armour": 1},
        "artefact": {"category": "artefact", "weight": 0.1, "die": "magic", "hands": 0},
        "potion": {
            "category": "potion",
            "weight": 0.3,
            "quality": 6,
            "use": [{"effect": "healing", "level": 2}],
        },
        "provisions": {"category": "provisions", "weight": 0.5},
        "plain": {},
    }
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        **SHARED_SPECS,
        "Gear.volume": FieldSpec(limits=(0, 100_000)),
        "Gear.die": FieldSpec(names_in("dice"), explained=True),
        "Gear.heft": FieldSpec(explained=True),
        "Gear.quality": FieldSpec(explained=True),
        "Gear.hands": FieldSpec(explained=True),
        "Gear.damage": FieldSpec(words="trepet-type"),
        "Gear.edge": FieldSpec(limits=(-10, 20)),
        "Gear.shoots": FieldSpec(words="trepet-brew-form"),
        "Gear.thrown": FieldSpec(limits=(0, 30)),
        "Gear.armour": FieldSpec(limits=(0, 20)),
        "Gear.against": FieldSpec(words="trepet-type", limits=(-10, 20)),
        "Gear.covers": FieldSpec(body_parts, most=20),
        "Gear.tags": FieldSpec(instead=tuple[Stroke, ...]),
        "Stroke.effect": effects_spec(
            "harm", besides=("push", "knockdown", "pierce", "ranged", "multiattack", "cone", "line", "sweep")
        ),
        "Gear.use": FieldSpec(instead=tuple[Draught, ...]),
        "Draught.effect": effects_spec("help", "boon", "stance", besides=("healing",)),
        "Gear.serves": FieldSpec(instead=tuple[Literal["meal", "drink", "wash"], ...], words="trepet-serves"),
        "Gear.shifts": FieldSpec(names_in("states"), limits=(-100, 100), most=20),
        "Gear.tastes": FieldSpec(words="trepet-taste"),
        "Gear.cures": FieldSpec(words="trepet-ailment"),
        "Gear.replaces": FieldSpec(refers="item", limits=(-5, 5), explained=True),
        "Gear.holds": FieldSpec(_contents),
        "Gear.litres": FieldSpec(limits=(0, 1000), explained=True),
        "Gear.suits": FieldSpec(words="trepet-brew-category"),
        "Gear.slots": FieldSpec(limits=(0, 9999)),
        "Gear.capacity": FieldSpec(limits=(0, 100_000)),
        "Gear.note": FieldSpec(shape="prose"),
        "Trait.name": FieldSpec(start="✦"),
        "Trait.lasts": FieldSpec(limits=(1, 1_000_000)),
        "Temper.family": FieldSpec(words="trepet-family", start="metal"),
        "Temper.quality": FieldSpec(limits=(-5, 5), label="temper_quality"),
        "Temper.damage": FieldSpec(limits=(-5, 5), label="temper_damage"),
        "Temper.armour": FieldSpec(limits=(-5, 5), label="temper_armour"),
        "Temper.weight": FieldSpec(limits=(0, 10), label="temper_weight"),
    }

    def is_usual(self, key: str, data: Data) -> bool:
        return key in self.usual or key in self._BY_CATEGORY.get(data.get("category", ""), ())

    def implied(self, ruleset: AnyRuleset, data: Data) -> Data:
        """A list that gives only damage or armour still gives something to fight with."""
        if data.get("category") == "modification":
            return data
        if data.get("damage") or data.get("category") == "weapon":
            return {"category": "weapon", "die": "attack", "damage": ["slashing"], **data}
        if data.get("category") == "shield":
            return {"die": "defence", **data}
        if data.get("armour") or data.get("category") == "armour":
            return {"category": "armour", "die": "defence", "hands": 0, "covers": ["torso"], **data}
        return data
