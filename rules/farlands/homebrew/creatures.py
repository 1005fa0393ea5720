"""A GM's own creatures."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, get_args

from rules.engine.display.sheet import SheetField
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Text, say
from rules.engine.referee.referee import Referee
from rules.engine.state.frozen import Frozen
from rules.farlands.gear.items import FISTS
from rules.farlands.homebrew import lookups
from rules.farlands.homebrew.items import GearEntries
from rules.farlands.homebrew.specs import SMALL, checks_of, open_statuses
from rules.farlands.state import Fighter, GameSight, Order
from rules.features.bestiary.kinds import FACTS
from rules.features.homebrew.fields import Data, EntryField, FieldSpec, fields_of
from rules.features.homebrew.kinds import Creatures

_BITE_NAME = Text(ru="Природное оружие", en="Natural weapon")


class Innate(Frozen):
    """A status that a creature comes with."""

    key: str


class Bite(Frozen):
    """A creature's own weapon, as a bestiary gives it: by its dice alone."""

    faces: int
    dice: int | None = None
    pierce: int = 0


def _pinned(sight: GameSight) -> Iterable[SheetField]:
    return sight.hooks(Referee).pinnable_fields(sight, Fighter(name=Text.of("")))


_BITE: Mapping[str, FieldSpec] = {
    "Bite.faces": FieldSpec(limits=(2, 100), start=4, die=True),
    "Bite.dice": GearEntries.specs["Weapon.dice"],
    "Bite.pierce": SMALL,
}


class Bestiary(Creatures):
    model = Fighter
    usual = ("level", "parameters", "items", "proficiencies", "cards", "skills", "facts", "pins")
    columns = (("pins", "max_health"), ("pins", "defence"), ("pins", "speed"), ("bite", "faces"))
    rare = (
        *("size", "extra_health", "natural_armour", "night_vision", "statuses", "slots", "calling", "money"),
        *("race", "orders", "emblem"),
    )
    extra = (
        EntryField("bite", "group", "farlands-brew-bite", parts=tuple(fields_of(Bite, "farlands", _BITE))),
    )
    starters: ClassVar[Mapping[str, Data]] = {
        "plain": {"parameters": {"build": 1, "agility": 1, "vitality": 1, "perception": 1}}
    }
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Fighter.items": Creatures.GEAR,
        "Fighter.facts": FACTS,
        "Fighter.level": FieldSpec(limits=(1, 30)),
        "Fighter.parameters": FieldSpec(words="farlands", limits=(0, 20)),
        "Fighter.proficiencies": FieldSpec(
            lookups.proficiencies, "proficiency", limits=(0, 20), most=20, folded=True
        ),
        "Fighter.skills": FieldSpec(checks_of("skill"), "skill", limits=(0, 20), most=30),
        "Fighter.cards": FieldSpec(instead=tuple[str, ...], refers="spell", most=40, explained=True),
        "Fighter.statuses": FieldSpec(instead=tuple[Innate, ...]),
        "Innate.key": FieldSpec(open_statuses, refers="status", label="status"),
        "Fighter.size": FieldSpec(words="farlands-size"),
        "Fighter.extra_health": FieldSpec(limits=(-9, 9999)),
        "Fighter.natural_armour": SMALL,
        "Fighter.pins": Creatures.pins(_pinned),
        "Fighter.race": FieldSpec(shape="formula", reader=clean_name),
        "Fighter.orders": FieldSpec(
            lambda sight: {order: say(f"farlands-order-{order}") for order in get_args(Order)},
            words="farlands-reaction",
        ),
        "Fighter.slots": FieldSpec(limits=(1, 30)),
        "Fighter.calling": FieldSpec(refers="class"),
    }

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        pins, gear = data.get("pins", {}), list(data.get("items", ()))
        if "bite" in data:
            weapon = {**FISTS.model_dump(), **data["bite"]}
            gear.append({"key": "fangs", "name": _BITE_NAME, "weapon": weapon})
        full = {key: pins[f"max_{key}"] for key in ("health", "mana") if f"max_{key}" in pins}
        own = {key: value for key, value in data.items() if key != "bite"}
        return super().for_content({**own, **full, "items": gear}, content)

    def stowed(self, item: Data, others: list[Data]) -> Data:
        def hands(thing: Data) -> int:
            holdable = "weapon" in thing or "shield" in thing or thing.get("light", False)
            return 2 if thing.get("weapon", {}).get("two_handed") else int(holdable)

        def worn_on(thing: Data) -> str:
            return "body" if "armour" in thing else str(thing.get("attire", {}).get("on", ""))

        if item.get("place") in ("ready", "packed"):
            return {}
        if worn_on(item) and all(worn_on(o) != worn_on(item) for o in others if o["place"] == "worn"):
            return {"place": "worn"}
        held = [other for other in others if other["place"] == "held"]
        if not hands(item) or hands(item) + sum(map(hands, held)) > 2:
            return {"place": "ready", "off_hand": False}
        return {"place": "held", "off_hand": not held[0]["off_hand"] if held else "shield" in item}
