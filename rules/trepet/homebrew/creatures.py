"""A GM's own creatures."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Phrase, Sum, Text, say
from rules.engine.referee.referee import Referee
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.modifiers import modified
from rules.features.bestiary.kinds import FACTS
from rules.features.homebrew.fields import Data, EntryField, FieldSpec
from rules.features.homebrew.kinds import Creatures
from rules.trepet.book import GameSight
from rules.trepet.gear.items import Trait
from rules.trepet.homebrew.specs import body_parts, names_in
from rules.trepet.state import Fighter

_ARMOUR = "armour_"


def _healths(sight: GameSight) -> Iterable[SheetField]:
    parts = [pair for body in sight.book.bodies.values() for pair in body.parts.items()]
    for key, label in body_parts(sight).items():
        names = [name for other, part in parts if other == key for name in (part.name, *part.names)]
        yield SheetField(key, label, 0, names, minimum=1, maximum=999)


def _pinned(sight: GameSight) -> Iterable[SheetField]:
    """The numbers that can be pinned for any body, each under the first name that it has."""
    found: dict[str, SheetField] = {}
    for body in sight.book.bodies:
        for number in sight.hooks(Referee).pinnable_fields(sight, Fighter(name=Text.of(""), body=body)):
            found.setdefault(number.key, number)
    return found.values()


def _of_class(ruleset: AnyRuleset, data: Data) -> Data:
    calling = ruleset.book.classes.get(data.get("calling"))
    return {"dice": list(calling.dice), "most_mana": calling.mana} if calling else {}


class Bestiary(Creatures):
    model = Fighter
    usual = ("body", "dice", "items", "base_mp", "traits", "facts", "health")
    columns = (("health", "head"), ("health", "torso"))
    rare = (
        *("toughness", "most_mana", "lucky", "personal_rerolls", "item_rerolls", "feels_pain"),
        *("regeneration", "money", "pins", "calling", "added_pain", "zone_order", "emblem"),
    )
    extra = (
        EntryField(
            "health", "counts", "trepet-brew-health", FieldSpec(numbers=_healths, folded=True, explained=True)
        ),
        EntryField("armour", "number", "trepet-brew-whole_armour", FieldSpec(explained=True)),
    )
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Fighter.items": Creatures.GEAR,
        "Fighter.facts": FACTS,
        "Fighter.body": FieldSpec(names_in("bodies")),
        "Fighter.dice": FieldSpec(names_in("dice"), shape="sequence"),
        "Fighter.base_mp": FieldSpec(limits=(0, 30), explained=True),
        "Fighter.traits": FieldSpec(instead=tuple[str, ...], refers="trait"),
        "Fighter.toughness": FieldSpec(body_parts, most=20),
        "Fighter.pins": Creatures.pins(_pinned),
        "Fighter.calling": FieldSpec(names_in("classes")),
        "Fighter.added_pain": FieldSpec(limits=(0, 7)),
        "Fighter.zone_order": FieldSpec(words="trepet-reaction"),
        "Fighter.lucky": FieldSpec(explained=True),
        "Fighter.personal_rerolls": FieldSpec(limits=(0, 10)),
        "Fighter.item_rerolls": FieldSpec(limits=(0, 10)),
    }

    def implied(self, ruleset: AnyRuleset, data: Data) -> Data:
        return _of_class(ruleset, data) | data

    def mended(self, ruleset: AnyRuleset, data: Data, changed: str) -> Data:
        return data | _of_class(ruleset, data) if changed == "calling" else data

    def problem(self, ruleset: AnyRuleset, data: Data) -> tuple[str, Phrase] | None:
        body = ruleset.book.bodies[data.get("body", "human")]
        armoured = [key.removeprefix(_ARMOUR) for key in data.get("pins", ()) if key.startswith(_ARMOUR)]
        for field, keys in (("health", data.get("health", ())), ("pins", armoured)):
            if stray := next((key for key in keys if key not in body.parts), None):
                part = next(b.parts[stray].name for b in ruleset.book.bodies.values() if stray in b.parts)
                return field, say("trepet-brew-no-such-part", body=body.name, part=part)
        return None

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        listed = content["traits"]["traits"]
        parts = content["bodies"][data.get("body", "human")]["parts"]
        arms = [key for key, part in parts.items() if part["kind"] == "arm"]
        gear = super().for_content(data, content)["items"]
        calling = content["classes"].get(data.get("calling"), {})
        made = {key: value for key, value in data.items() if key not in ("health", "armour")}
        own = [Trait.model_validate(listed[t] if isinstance(t, str) else t) for t in data.get("traits", ())]
        changes = [(modifier, trait.name) for trait in own for modifier in trait.modifiers]
        # As with `/set`, a part's whole ОР are stored as the excess over its body, class and traits.
        toughness = dict(data.get("toughness", {}))
        for key, whole in data.get("health", {}).items():
            given = parts[key]["health"] + calling.get("toughness", 0)
            toughness[key] = whole - given - modified(Sum.of(0), "health", changes, {key}).total
        plating = {_ARMOUR + key: data["armour"] for key in parts} if "armour" in data else {}
        return made | {
            "items": [
                g | {"arm": arms[0]} if "arm" in g and arms and g["arm"] not in arms else g for g in gear
            ],
            "traits": own,
            "mana": made.get("most_mana", 0),
            "toughness": toughness,
            "pins": plating | data.get("pins", {}),
        }

    def stowed(self, item: Data, others: list[Data]) -> Data:
        hands, wanted = item.get("hands", 1), item.get("place")
        if wanted in ("ready", "packed"):
            return {}
        if not (wanted or any(item.get(key) for key in ("die", "damage", "covers", "modifiers"))):
            return {"place": "ready"}
        if not hands:
            return {"place": "worn"}
        held = [other for other in others if other["place"] == "held"]
        if hands + sum(other.get("hands", 1) for other in held) > 2:
            return {"place": "ready"}
        busy = {other.get("arm", "right_arm") for other in held}
        arms = ("left_arm", "right_arm") if item.get("category") == "shield" else ("right_arm", "left_arm")
        return {"place": "held", "arm": next(arm for arm in arms if arm not in busy)}
