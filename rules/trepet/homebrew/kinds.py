"""What a GM of «Трепет» can write, and what its forms need besides the models."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, get_args

from rules.engine.display.pages import Button
from rules.engine.display.sheet import Field
from rules.engine.language.names import exactly, fold
from rules.engine.language.phrases import Phrase, Refusal, Sum, Text, Value, joined, say
from rules.engine.referee.referee import Referee
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.modifiers import modified
from rules.features.homebrew.kinds import Creatures, Items, Kind, Terrains
from rules.features.homebrew.slots import SKIPPED, Choices, Data, Note, Slot
from rules.trepet.book import DRIFTING, NUMBERS, Combination, EffectRule, GameSight
from rules.trepet.character import traits
from rules.trepet.crafts import bench
from rules.trepet.gear.items import DIE_KINDS, Category, Dose, Family, Form, Gear, Trait
from rules.trepet.state import Fighter
from rules.trepet.tables import Recipe

_FIRST_NUMBERS = ("damage", "defence", "mp", "faces", "health", "rerolls", "item_rerolls", "mana")
_BARE = ("dice", "ally")
_ARMOUR = "armour_"


class Stroke(Dose):
    """An effect that a weapon adds."""


class Draught(Dose):
    """An effect of using something up."""


def _names(table: str) -> Choices:
    return lambda sight: {key: entry.name for key, entry in getattr(sight.book, table).items()}


def _effects(*kinds: str, besides: tuple[str, ...] = ()) -> Note:
    def choices(sight: GameSight) -> Mapping[str, Value]:
        listed = sight.book.effects.items()
        return {key: effect.name for key, effect in listed if effect.kind in kinds or key in besides}

    return Note(choices, refers="status")


def _numbers(sight: GameSight) -> Mapping[str, Value]:
    ordered = dict.fromkeys((*_FIRST_NUMBERS, *sorted(NUMBERS), *DRIFTING))
    return {number: traits.number_name(sight.book, number) for number in ordered}


def _circumstances(sight: GameSight) -> Mapping[str, Value]:
    dice: dict[str, Value] = {
        kind: say("trepet-brew-on-die", die=sight.book.dice[kind].name) for kind in DIE_KINDS
    }
    return {**{tag: say(f"trepet-brew-when-{tag}") for tag in ("weapon", "ranged")}, **dice}


def _healths(sight: GameSight) -> Iterable[Field]:
    parts = [pair for body in sight.book.bodies.values() for pair in body.parts.items()]
    for key, label in _parts(sight).items():
        names = [name for other, part in parts if other == key for name in (part.name, *part.names)]
        yield Field(key, label, 0, names, minimum=1, maximum=999)


def _pinned(sight: GameSight) -> Iterable[Field]:
    """Those of every body, each under the first name that it has."""
    found: dict[str, Field] = {}
    for body in sight.book.bodies:
        for number in sight.hooks(Referee).derived(sight, Fighter(name=Text.of(""), body=body)):
            found.setdefault(number.key, number)
    return found.values()


def _parts(sight: GameSight) -> Mapping[str, Value]:
    parts = [(key, part.name) for body in sight.book.bodies.values() for key, part in body.parts.items()]
    return dict(parts) | {k: p.name for k, p in sight.book.bodies["human"].parts.items()}


def _contents(sight: GameSight) -> Mapping[str, Value]:
    categories = {key: say(f"trepet-brew-category-{key}") for key in get_args(Category)}
    return {**categories, **{key: say(f"trepet-brew-form-{key}") for key in get_args(Form)}}


_SHARED: Mapping[str, Note] = {
    "Modifier.of": Note(_numbers),
    "Modifier.when": Note(_circumstances),
    "Modifier.unless": Note(_circumstances),
    "Dose.level": Note(limits=(0, 20)),
    "Trait.kind": Note(words="trepet-trait", label="trait_kind"),
    "Trait.modifiers": Note(start=[]),
    "Trait.lasts": SKIPPED,
}


def _dosed(doses: Any, levelled: Mapping[str, bool]) -> list[Data]:
    """An effect either has a level of 1 or more, or has none."""
    return [
        {"effect": d["effect"], "level": max(1, d.get("level", 0))}
        if levelled[d["effect"]]
        else {"effect": d["effect"]}
        for d in doses
    ]


class _WithDoses(Kind):
    dose_fields: ClassVar[tuple[str, ...]]

    def mended(self, ruleset: AnyRuleset, data: Data, changed: str) -> Data:
        return self.for_content(data, ruleset.content)

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        levelled = {key: effect.get("levelled", True) for key, effect in content["effects"].items()}
        return data | {key: _dosed(data[key], levelled) for key in self.dose_fields if key in data}


class Things(_WithDoses, Items):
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
        **_SHARED,
        "Gear.volume": Note(limits=(0, 100_000)),
        "Gear.die": Note(_names("dice"), explained=True),
        "Gear.heft": Note(explained=True),
        "Gear.quality": Note(explained=True),
        "Gear.hands": Note(explained=True),
        "Gear.damage": Note(words="trepet-type"),
        "Gear.edge": Note(limits=(-10, 20)),
        "Gear.armour": Note(limits=(0, 20)),
        "Gear.against": Note(words="trepet-type", limits=(-10, 20)),
        "Gear.covers": Note(_parts, most=20),
        "Gear.tags": Note(instead=tuple[Stroke, ...]),
        "Stroke.effect": _effects("harm", besides=("push", "knockdown", "pierce", "ranged", "multiattack")),
        "Gear.use": Note(instead=tuple[Draught, ...]),
        "Draught.effect": _effects("help", "boon", "stance", besides=("healing",)),
        "Gear.serves": Note(instead=tuple[Literal["meal", "drink", "wash"], ...], words="trepet-serves"),
        "Gear.shifts": Note(_names("states"), limits=(-100, 100), most=20),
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


def _of_class(ruleset: AnyRuleset, data: Data) -> Data:
    calling = ruleset.book.classes.get(data.get("calling"))
    return {"dice": list(calling.dice), "most_mana": calling.mana} if calling else {}


class Bestiary(Creatures):
    model = Fighter
    usual = ("body", "dice", "items", "base_mp", "traits", "health")
    columns = (("health", "head"), ("health", "torso"))
    rare = (
        *("toughness", "most_mana", "lucky", "personal_rerolls", "item_rerolls", "feels_pain"),
        *("regeneration", "money", "pins", "calling", "added_pain", "zone_order"),
    )
    extra = (
        Slot("health", "counts", "trepet-brew-health", Note(numbers=_healths, folded=True, explained=True)),
        Slot("armour", "number", "trepet-brew-whole_armour", Note(explained=True)),
    )
    notes: ClassVar[Mapping[str, Note]] = {
        "Fighter.items": Creatures.GEAR,
        "Fighter.body": Note(_names("bodies")),
        "Fighter.dice": Note(_names("dice"), shape="sequence"),
        "Fighter.base_mp": Note(limits=(0, 30), explained=True),
        "Fighter.traits": Note(instead=tuple[str, ...], refers="trait"),
        "Fighter.toughness": Note(_parts, most=20),
        "Fighter.pins": Creatures.pins(_pinned),
        "Fighter.calling": Note(_names("classes")),
        "Fighter.added_pain": Note(limits=(0, 7)),
        "Fighter.zone_order": Note(words="trepet-reaction"),
        "Fighter.lucky": Note(explained=True),
        "Fighter.personal_rerolls": Note(limits=(0, 10)),
        "Fighter.item_rerolls": Note(limits=(0, 10)),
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
        # The sheet's whole ОР are kept as `/set` keeps them: as what the rest falls short by.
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


class Traits(Kind):
    name, plural, own_words = "trait", "traits", True
    place, shelf = ("traits", "traits"), "traits"
    model, notes = Trait, _SHARED
    usual = ("kind", "modifiers")
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"kind": "good", "modifiers": []}}

    def summary(self, sight: GameSight, key: str) -> Value:
        return traits.describe(sight.book, sight.book.traits[key].modifiers)

    def uses(self, key: str) -> list[Button]:
        return [Button(say("brew-give"), {"type": "trait", "trait": key}, primary=True)]


class Effects(Kind):
    name, plural = "status", "statuses"
    place, shelf = ("effects",), "effects"
    model = EffectRule
    usual, rare = ("kind", "modifiers", "bans"), ("endless",)
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"kind": "harm"}}
    replaceable = unexplained = False
    notes: ClassVar[Mapping[str, Note]] = {
        **_SHARED,
        "EffectRule.kind": Note(instead=Literal["harm", "boon", "stance"], explained=True, start="harm"),
        "EffectRule.modifiers": Note(label="per_level"),
    }

    def copyable(self, ruleset: AnyRuleset) -> dict[str, Text]:
        """The others work by the engine's code, which a copy would not have."""
        effects = ruleset.book.effects.items()
        return {
            k: e.name for k, e in effects if e.kind in ("harm", "boon", "stance") and (e.modifiers or e.bans)
        }

    def uses(self, key: str) -> list[Button]:
        return [Button(say("brew-inflict"), {"type": "status", "effect": key}, primary=True)]


class Recipes(Kind):
    name, plural = "recipe", "recipes"
    place, shelf = ("recipes",), "recipes"
    model = Recipe
    usual = ("makes", "count", "materials", "tools", "craft", "stages", "common")
    notes: ClassVar[Mapping[str, Note]] = {
        "Recipe.makes": Note(refers="item", instead=str, optional=True, explained=True),
        "Recipe.count": Note(limits=(1, 999), label="batch"),
        "Recipe.craft": Note(lambda sight: sight.book.crafts, explained=True),
        "Recipe.tools": Note(refers="item"),
        "Recipe.materials": Note(refers="item", limits=(0, 999)),
        "Recipe.stock": Note(
            instead=Mapping[Family, int], words="trepet-family", limits=(0, 30), explained=True
        ),
        "Recipe.quality": Note(label="best_quality"),
        "Recipe.points": Note(limits=(1, 10)),
        "Recipe.flaw": Note(words="trepet-flaw"),
        "Stage.low": Note(limits=(1, 200), start=10),
        "Stage.high": Note(limits=(1, 200), start=15),
        "Stage.tool": Note(refers="item"),
    }

    def data_of(self, ruleset: AnyRuleset, key: str) -> Data:
        data = super().data_of(ruleset, key)
        return data | {"stock": dict([data["stock"]])} if "stock" in data else data

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        stock = next(iter(data.get("stock", {}).items()), None)
        return {"makes": data["name"].ru, **data, "stock": stock}

    def is_usual(self, key: str, data: Data) -> bool:
        return key in self.usual and (key != "stages" or "craft" in data)

    def mended(self, ruleset: AnyRuleset, data: Data, changed: str) -> Data:
        stages = data.get("stages", [])
        if changed == "craft":
            first = {"name": data["name"], "low": 10, "high": 15}
            stages = (stages or [first]) if "craft" in data else []
        for stage in stages:
            if changed.endswith(".low"):
                stage["high"] = max(stage["low"], stage["high"])
            elif changed.endswith(".high"):
                stage["low"] = min(stage["low"], stage["high"])
        if changed.startswith("stock.") and (family := changed.removeprefix("stock.")) in data.get(
            "stock", ()
        ):
            data = data | {"stock": {family: data["stock"][family]}}
        return data | {"stages": stages}

    def problem(self, ruleset: AnyRuleset, data: Data) -> tuple[str, Phrase] | None:
        stages = data.get("stages", ())
        if bool(stages) != ("craft" in data):
            return "stages", say("trepet-brew-stages-with-craft")
        if any(stage["low"] > stage["high"] for stage in stages):
            return "stages", say("trepet-brew-stage-backwards")
        return ("stock", say("trepet-brew-one-stock")) if len(data.get("stock", ())) > 1 else None

    def summary(self, sight: GameSight, key: str) -> Value:
        return bench.needs(sight, sight.book.recipes[key])

    def uses(self, key: str) -> list[Button]:
        return [Button(say("trepet-action-teach"), {"type": "teach", "recipe": key}, primary=True)]


class Combinations(_WithDoses):
    """One is named by its dice. Under the dice of one in the book, it takes that one's place."""

    name, plural, own_words = "combination", "combinations", True
    place, shelf = ("combinations",), "combinations"
    model = Combination
    dose_fields = usual = ("effects",)
    rare = ()
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"effects": [{"effect": "damage", "level": 1}]}}
    secrecy, outlives, unexplained = "never", False, False
    naming = "trepet-brew-order"
    notes: ClassVar[Mapping[str, Note]] = {
        **_SHARED,
        "Combination.effects": Note(explained=True),
        "Dose.effect": _effects("strike", "help", "deed", "trait", "boon", "harm", "formation", "stance"),
    }

    def titles(self, ruleset: AnyRuleset) -> dict[str, Text]:
        return {key: spelling.short for key, spelling in ruleset.book.spellings.items()}

    def aliases(self, ruleset: AnyRuleset, key: str) -> tuple[Text, ...]:
        return tuple(ruleset.book.spellings[key].names)

    def named(self, ruleset: AnyRuleset, data: Data, typed: str) -> Data:
        dice = ruleset.book.dice
        known = [
            (kind, (kind, *(text for name in (d.name, d.short, d.clipped) for text in (name.ru, name.en))))
            for kind, d in dice.items()
        ]
        words = [re.split(r"[+ ,]+", half.strip()) for half in re.split(r"&| и | and ", fold(typed))]
        halves = [[next(iter(exactly(word, known)), "") for word in half] for half in words]
        if len(halves) > 2 or any(len(half) > 5 or not all(half) for half in halves):
            listed = joined(*(joined(die.short, die.name, separator=" — ") for die in dice.values()))
            raise Refusal("trepet-brew-order-unreadable", text=typed[:40], dice=listed)
        name = ruleset.book.spell(halves).short.model_dump()
        return {**data, "name": name, "dice": halves[0], "ally": halves[1] if halves[1:] else []}

    def fixed_key(self, data: Data) -> str:
        return "&".join("+".join(data[half]) for half in _BARE if data.get(half))

    def merged(self, content: Mapping[str, Any], entries: Mapping[str, Data]) -> Mapping[str, Any]:
        printed = [c for group in content["combinations"].values() for c in group]
        every = {self.fixed_key(c): c for c in printed} | {
            k: self.for_content(c, content) for k, c in entries.items()
        }
        by_size = sorted(
            every.values(), key=lambda c: (bool(c.get("ally")), 0 if c.get("ally") else len(c["dice"]))
        )
        return {**content, "combinations": {"all": by_size}}

    def summary(self, sight: GameSight, key: str) -> Value:
        return sight.book.listed(sight.book.combinations[key].effects)


#: Each may name entries of those before it.
KINDS = (Effects, Traits, Things, Bestiary, Combinations, Recipes, Terrains)
