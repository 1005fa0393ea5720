"""A GM's own items."""

from collections.abc import Mapping
from typing import ClassVar, Literal, get_args

from rules.engine.language.phrases import Value, say
from rules.engine.ruleset import AnyRuleset
from rules.features.homebrew.kinds import Items
from rules.features.homebrew.slots import Data, Note
from rules.trepet.book import GameSight
from rules.trepet.gear.items import Category, Dose, Form, Gear
from rules.trepet.homebrew.notes import SHARED_NOTES, WithDoses, body_parts, effects_note, names_in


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
        "armour": ("die", "armour", "covers", "against", "heft", "quality"),
        "shield": ("die", "armour", "covers", "heft", "quality"),
        "artefact": ("die", "hands", "modifiers", "quality"),
        "tool": ("quality", "replaces"),
        "component": ("temper",),
        "container": ("holds", "slots", "quick"),
        "provisions": ("serves", "tastes", "shifts"),
        "medicine": ("use", "cures"),
        "potion": ("use", "cures", "grants"),
    }
    rare = (
        *("die", "damage", "edge", "armour", "covers", "hands", "heft", "quality", "tags", "against"),
        *(key for key in Gear.model_fields if key not in ("arm", "site", "away", "inside")),
    )
    starters: ClassVar[Mapping[str, Data]] = {
        "weapon": {"category": "weapon", "weight": 1.5, "volume": 3, "die": "attack", "damage": ["slashing"]},
        "armour": {"category": "armour", "weight": 5, "volume": 8, "die": "defence", "hands": 0}
        | {"covers": ["torso"], "armour": 1},
        "artefact": {"category": "artefact", "weight": 0.1, "die": "magic", "hands": 0},
        "potion": {"category": "potion", "weight": 0.3, "use": [{"effect": "healing", "level": 2}]},
        "provisions": {"category": "provisions", "weight": 0.5},
        "plain": {},
    }
    notes: ClassVar[Mapping[str, Note]] = {
        **SHARED_NOTES,
        "Gear.volume": Note(limits=(0, 100_000)),
        "Gear.die": Note(names_in("dice"), explained=True),
        "Gear.heft": Note(explained=True),
        "Gear.quality": Note(explained=True),
        "Gear.hands": Note(explained=True),
        "Gear.damage": Note(words="trepet-type"),
        "Gear.edge": Note(limits=(-10, 20)),
        "Gear.armour": Note(limits=(0, 20)),
        "Gear.against": Note(words="trepet-type", limits=(-10, 20)),
        "Gear.covers": Note(body_parts, most=20),
        "Gear.tags": Note(instead=tuple[Stroke, ...]),
        "Stroke.effect": effects_note(
            "harm", besides=("push", "knockdown", "pierce", "ranged", "multiattack")
        ),
        "Gear.use": Note(instead=tuple[Draught, ...]),
        "Draught.effect": effects_note("help", "boon", "stance", besides=("healing",)),
        "Gear.serves": Note(instead=tuple[Literal["meal", "drink", "wash"], ...], words="trepet-serves"),
        "Gear.shifts": Note(names_in("states"), limits=(-100, 100), most=20),
        "Gear.tastes": Note(words="trepet-taste"),
        "Gear.cures": Note(words="trepet-ailment"),
        "Gear.replaces": Note(refers="item", limits=(-5, 5), explained=True),
        "Gear.holds": Note(_contents),
        "Gear.slots": Note(limits=(0, 9999)),
        "Gear.capacity": Note(limits=(0, 100_000)),
        "Gear.note": Note(shape="prose"),
        "Trait.name": Note(start="✦"),
        "Trait.lasts": Note(limits=(1, 1_000_000)),
        "Temper.family": Note(words="trepet-family", start="metal"),
        "Temper.quality": Note(limits=(-5, 5), label="temper_quality"),
        "Temper.damage": Note(limits=(-5, 5), label="temper_damage"),
        "Temper.armour": Note(limits=(-5, 5), label="temper_armour"),
        "Temper.weight": Note(limits=(0, 10), label="temper_weight"),
    }

    def is_usual(self, key: str, data: Data) -> bool:
        return key in self.usual or key in self._BY_CATEGORY.get(data.get("category", ""), ())

    def implied(self, ruleset: AnyRuleset, data: Data) -> Data:
        """A list that gives only damage or armour still gives something to fight with."""
        if data.get("damage") or data.get("category") == "weapon":
            return {"category": "weapon", "die": "attack", "damage": ["slashing"], **data}
        if data.get("category") == "shield":
            return {"die": "defence", **data}
        if data.get("armour") or data.get("category") == "armour":
            return {"category": "armour", "die": "defence", "hands": 0, "covers": ["torso"], **data}
        return data
