"""Items, creatures, cards, statuses and blueprints as kinds of homebrew, with their forms' details."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, get_args

from rules.engine.display.pages import Button
from rules.engine.display.sheet import Field
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Phrase, Text, Value, say
from rules.engine.referee.referee import Referee
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.frozen import Frozen
from rules.engine.steps.buttons import button
from rules.farlands.book import NUMBERS, Card, StatusRule
from rules.farlands.character.actions.statuses import SetStatus
from rules.farlands.crafts import bench
from rules.farlands.display import tokens
from rules.farlands.gear.items import FISTS, Aim, Gear
from rules.farlands.homebrew import lookups
from rules.farlands.homebrew.preset_kinds import (
    Classes,
    Hazards,
    Proficiencies,
    Skills,
    check_tags,
    checks_of,
    dice_formula,
    open_statuses,
)
from rules.farlands.magic.grants import GiveCard
from rules.farlands.presets import TRADES, Blueprint
from rules.farlands.state import Fighter, GameSight, Order
from rules.features.homebrew.fields import SKIPPED, Data, EntryField, FieldSpec, fields_of
from rules.features.homebrew.kinds import Creatures, Items, Kind, Terrains

_TAGS = ("melee", "ranged", "weapon", "spell", "grapple", "manoeuvre", "opposed", "watching", "darkness")
_BOW = {"proficiency": "bows", "length": 2, "faces": 8, "two_handed": True, "shoots": "arrow", "metres": 60}
#: The form's choice for a status that ends with time, where the model has None.
_ENDS = "ends"
_BITE_NAME = Text(ru="Природное оружие", en="Natural weapon")


class Innate(Frozen):
    """A status that a creature comes with."""

    key: str


class Bite(Frozen):
    """A creature's own weapon, as a bestiary gives it: by its dice alone."""

    faces: int
    dice: int | None = None
    pierce: int = 0


def _pinned(sight: GameSight) -> Iterable[Field]:
    return sight.hooks(Referee).derived(sight, Fighter(name=Text.of("")))


def _checks_and_tags(sight: GameSight) -> Mapping[str, Value]:
    return {**check_tags(sight), **checks_of("")(sight)}


def _circumstances(sight: GameSight) -> Mapping[str, Value]:
    aims = {
        f"at_{aim}": say("farlands-brew-when-aimed", aim=say(f"farlands-aim-{aim}")) for aim in get_args(Aim)
    }
    return {**{tag: say(f"farlands-brew-when-{tag}") for tag in _TAGS}, **aims, **_checks_and_tags(sight)}


def _ammunition(sight: GameSight) -> Mapping[str, Value]:
    """The kinds of ammunition, each named after its first built-in item."""
    items = reversed(sight.ruleset.printed.items.values())
    return {item.ammunition.kind: item.name for item in items if isinstance(item, Gear) and item.ammunition}


_STATUS = FieldSpec(open_statuses, refers="status")
_TRADE = FieldSpec(lambda sight: {trade: sight.book.checks[trade].name for trade in TRADES})
_MATERIALS = FieldSpec(refers="item", limits=(0, 999))
_SMALL = FieldSpec(limits=(0, 20))
_MINUTES = FieldSpec(limits=(0, 10_000_000))
_SHARED: Mapping[str, FieldSpec] = {
    "Modifier.of": FieldSpec(lambda sight: {number: tokens.number_name(number) for number in NUMBERS}),
    "Modifier.when": FieldSpec(_circumstances),
    "Modifier.unless": FieldSpec(_circumstances),
    "Rule.names": SKIPPED,
}


class GearEntries(Items):
    model = Gear
    usual = ("weight",)
    rare = (
        *("weapon", "armour", "shield", "ammunition", "potion", "scroll", "food", "attire", "remedy"),
        *("count", "light", "burns", "fuel", "first_aid", "tool", "bulky", "sheathes", "harness", "sleeps"),
        *("keeps", "portions", "trade", "materials"),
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
        "Weapon.pierce": _SMALL,
        "Weapon.parry": _SMALL,
        "Weapon.accuracy": FieldSpec(limits=(-20, 20)),
        "Weapon.shoots": FieldSpec(_ammunition),
        "Weapon.metres": FieldSpec(limits=(2, 200)),
        "Weapon.reload_actions": FieldSpec(limits=(1, 20)),
        "Armour.absorption": FieldSpec(limits=(0, 20), start=1),
        "Armour.penalty": FieldSpec(limits=(0, 20), start=0),
        "Shield.absorption": FieldSpec(limits=(0, 20), start=2, label="shield_absorption"),
        "Shield.covers": FieldSpec(words="farlands-aim", start=["torso"]),
        "Ammunition.kind": FieldSpec(_ammunition, start="arrow"),
        "Ammunition.pierce": _SMALL,
        "Potion.health": FieldSpec(limits=(0, 20), label="potion_health"),
        "Potion.mana": FieldSpec(limits=(0, 20), label="potion_mana"),
        "Attire.on": FieldSpec(start="back"),
        "Attire.speed": FieldSpec(limits=(-20, 20)),
        "Attire.stealth": FieldSpec(limits=(-20, 20)),
        "Food.rest": _SMALL,
        "Remedy.form": FieldSpec(words="farlands-form", start="decoction"),
        "Remedy.health": FieldSpec(shape="formula", reader=dice_formula, label="remedy_health"),
        "Remedy.mana": FieldSpec(shape="formula", reader=dice_formula, label="remedy_mana"),
        "Remedy.cures": FieldSpec(open_statuses, refers="status", label="remedy_cures"),
        "Remedy.hazard": FieldSpec(refers="hazard"),
        "Gear.scroll": FieldSpec(instead=str, refers="spell"),
        "Gear.portions": FieldSpec(words="farlands-form"),
        "Gear.sleeps": _SMALL,
        "Gear.burns": _MINUTES,
        "Gear.keeps": _MINUTES,
        "Gear.fuel": FieldSpec(refers="item"),
        "Gear.trade": _TRADE,
        "Gear.materials": _MATERIALS,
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


_BITE: Mapping[str, FieldSpec] = {
    "Bite.faces": FieldSpec(limits=(2, 100), start=4, die=True),
    "Bite.dice": GearEntries.specs["Weapon.dice"],
    "Bite.pierce": _SMALL,
}


class Bestiary(Creatures):
    model = Fighter
    usual = ("level", "parameters", "items", "proficiencies", "cards", "skills", "pins")
    columns = (("pins", "max_health"), ("pins", "defence"), ("pins", "speed"), ("bite", "faces"))
    rare = (
        *("size", "extra_health", "natural_armour", "night_vision", "statuses", "slots", "calling", "money"),
        *("race", "orders"),
    )
    extra = (
        EntryField("bite", "group", "farlands-brew-bite", parts=tuple(fields_of(Bite, "farlands", _BITE))),
    )
    starters: ClassVar[Mapping[str, Data]] = {
        "plain": {"parameters": {"build": 1, "agility": 1, "vitality": 1, "perception": 1}}
    }
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Fighter.items": Creatures.GEAR,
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
        "Fighter.natural_armour": _SMALL,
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


class Cards(Kind):
    name, plural, own_words = "spell", "spells", True
    place, attribute = ("cards",), "cards"
    model = Card
    unexplained = False
    usual = (
        *("level", "mana", "action", "target", "metres", "radius", "attack", "save", "damage", "healing"),
        *("status", "rounds", "modifiers"),
    )
    starters: ClassVar[Mapping[str, Data]] = {
        "attack": {"level": 1, "mana": 2, "target": "enemy", "attack": True, "damage": 6},
        "blast": {"level": 2, "mana": 4, "target": "enemy", "save": "reflex", "damage": 6, "radius": 4},
        "healing": {"level": 1, "mana": 2, "target": "ally", "healing": 6},
        "blessing": {"level": 1, "mana": 2, "target": "ally", "rounds": 3},
        "curse": {"level": 1, "mana": 2, "target": "enemy", "save": "will", "rounds": 3},
        "ability": {"mana": 1, "action": "quick"},
    }
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        **_SHARED,
        "Card.key": SKIPPED,
        "Card.level": FieldSpec(label="spell_level", explained=True),
        "Card.action": FieldSpec(words="farlands-cost"),
        "Card.metres": FieldSpec(limits=(0, 200)),
        "Card.radius": FieldSpec(limits=(0, 60)),
        "Card.save": FieldSpec(checks_of("save")),
        "Card.damage": FieldSpec(limits=(0, 100), explained=True, die=True),
        "Card.healing": FieldSpec(limits=(0, 100), die=True),
        "Card.status": _STATUS,
        "Card.rounds": FieldSpec(limits=(1, 999)),
    }

    def fits(self, ruleset: AnyRuleset, path: str, data: Data) -> bool:
        if data.get("action") == "passive":
            return path not in self.usual or path in ("action", "modifiers")
        if path in ("attack", "save"):
            return data.get("target") == "enemy"
        return path != "metres" or "target" in data

    def mended(self, ruleset: AnyRuleset, data: Data, changed: str) -> Data:
        return data if data.get("target") == "enemy" else {k: v for k, v in data.items() if k != "attack"}

    def problem(self, ruleset: AnyRuleset, data: Data) -> tuple[str, Phrase] | None:
        if data.get("attack") and (data.get("target") != "enemy" or not data.get("damage")):
            return "attack", say("farlands-brew-attack-needs")
        if data.get("damage") and data.get("healing"):
            return "healing", say("farlands-brew-hurts-or-heals")
        return None

    def summary(self, sight: GameSight, key: str) -> Value:
        return tokens.card_price(sight.book.cards[key])

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return [button(GiveCard, say("brew-give"), primary=True, card=key, give=True)]


class Statuses(Kind):
    name, plural = "status", "statuses"
    place, attribute = ("statuses",), "statuses"
    model = StatusRule
    replaceable = unexplained = False
    usual = ("modifiers", "flags", "drain", "cures")
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        **_SHARED,
        "StatusRule.internal": SKIPPED,
        "StatusRule.varies": SKIPPED,
        "StatusRule.flags": FieldSpec(most=30),
        "StatusRule.fails": FieldSpec(_checks_and_tags),
        "StatusRule.implies": _STATUS,
        "StatusRule.replaces": _STATUS,
        "StatusRule.then": _STATUS,
        "StatusRule.after": FieldSpec(
            lambda sight: {_ENDS: say("farlands-brew-ends"), **open_statuses(sight)}, "status"
        ),
        "StatusRule.last_level": FieldSpec(limits=(1, 30)),
        "StatusRule.treatment": FieldSpec(limits=(1, 99)),
        "Drain.faces": FieldSpec(limits=(2, 100), start=6, die=True),
        "Drain.save": FieldSpec(checks_of("save")),
    }

    def copyable(self, ruleset: AnyRuleset) -> dict[str, Text]:
        return {key: rule.name for key, rule in ruleset.book.statuses.items() if not rule.internal}

    def data_of(self, ruleset: AnyRuleset, key: str) -> Data:
        data = super().data_of(ruleset, key)
        if "after" not in data:
            return data
        return data | {"after": {span: then or _ENDS for span, then in data["after"].items()}}

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        return data | {
            "after": {s: None if then == _ENDS else then for s, then in data.get("after", {}).items()}
        }

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return [button(SetStatus, say("brew-inflict"), primary=True, status=key)]


class Blueprints(Kind):
    name, plural, own_words = "recipe", "recipes", True
    place, attribute = ("blueprints",), "blueprints"
    model = Blueprint
    usual = ("item", "count", "trade", "rank", "difficulty", "minutes", "place", "recipe", "materials")
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Blueprint.item": FieldSpec(refers="item", explained=True),
        "Blueprint.count": FieldSpec(limits=(1, 999), label="batch"),
        "Blueprint.trade": _TRADE,
        "Blueprint.rank": _SMALL,
        "Blueprint.difficulty": FieldSpec(limits=(1, 99)),
        "Blueprint.minutes": FieldSpec(limits=(1, 14_400)),
        "Blueprint.place": FieldSpec(words="farlands-place"),
        "Blueprint.recipe": FieldSpec(explained=True),
        "Blueprint.materials": _MATERIALS,
    }

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        return {"item": "", **data}

    def summary(self, sight: GameSight, key: str) -> Value:
        blueprint = sight.book.blueprints[key]
        trade = sight.book.checks[blueprint.trade].name
        return tokens.dotted(trade, bench.show_materials(sight, blueprint.materials))


#: An entry may name entries of the kinds before its own.
KINDS = (
    Statuses,
    Hazards,
    Proficiencies,
    Cards,
    GearEntries,
    Skills,
    Classes,
    Bestiary,
    Blueprints,
    Terrains,
)
