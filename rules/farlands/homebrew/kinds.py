"""A GM's own cards, statuses and blueprints, and the list of all the kinds of homebrew."""

from collections.abc import Mapping
from typing import Any, ClassVar, get_args

from rules.engine.display.pages import Button
from rules.engine.language.phrases import Phrase, Text, Value, dotted, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.steps.buttons import button
from rules.farlands.book import NUMBERS, Card, StatusRule
from rules.farlands.character.actions.statuses import SetStatus
from rules.farlands.crafts import bench
from rules.farlands.display import tokens
from rules.farlands.gear.items import Aim
from rules.farlands.homebrew.creatures import Bestiary
from rules.farlands.homebrew.facts import FactEntries
from rules.farlands.homebrew.items import GearEntries
from rules.farlands.homebrew.preset_kinds import Classes, Hazards, Proficiencies, Skills
from rules.farlands.homebrew.specs import MATERIALS, SMALL, TRADE, check_tags, checks_of, open_statuses
from rules.farlands.magic.grants import GiveCard
from rules.farlands.presets import Blueprint
from rules.farlands.state import GameSight
from rules.features.homebrew.fields import SKIPPED, Data, FieldSpec
from rules.features.homebrew.kinds import Kind, Terrains
from rules.features.random_tables.kind import RandomTables

_TAGS = ("melee", "ranged", "weapon", "spell", "grapple", "manoeuvre", "opposed", "watching", "darkness")
#: The form's choice for a status that ends with time, where the model has None.
_ENDS = "ends"


def _checks_and_tags(sight: GameSight) -> Mapping[str, Value]:
    return {**check_tags(sight), **checks_of("")(sight)}


def _circumstances(sight: GameSight) -> Mapping[str, Value]:
    aims = {
        f"at_{aim}": say("farlands-brew-when-aimed", aim=say(f"farlands-aim-{aim}")) for aim in get_args(Aim)
    }
    return {**{tag: say(f"farlands-brew-when-{tag}") for tag in _TAGS}, **aims, **_checks_and_tags(sight)}


_STATUS = FieldSpec(open_statuses, refers="status")
_SHARED: Mapping[str, FieldSpec] = {
    "Modifier.of": FieldSpec(lambda sight: {number: tokens.number_name(number) for number in NUMBERS}),
    "Modifier.when": FieldSpec(_circumstances),
    "Modifier.unless": FieldSpec(_circumstances),
    "Rule.names": SKIPPED,
}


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
        "Card.elements": FieldSpec(words="element"),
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
        after = {span: None if then == _ENDS else then for span, then in data.get("after", {}).items()}
        return data | {"after": after}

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
        "Blueprint.trade": TRADE,
        "Blueprint.rank": SMALL,
        "Blueprint.difficulty": FieldSpec(limits=(1, 99)),
        "Blueprint.minutes": FieldSpec(limits=(1, 14_400)),
        "Blueprint.place": FieldSpec(words="farlands-place"),
        "Blueprint.recipe": FieldSpec(explained=True),
        "Blueprint.materials": MATERIALS,
    }

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        return {"item": "", **data}

    def summary(self, sight: GameSight, key: str) -> Value:
        blueprint = sight.book.blueprints[key]
        trade = sight.book.checks[blueprint.trade].name
        return dotted(trade, bench.show_materials(sight, blueprint.materials))


#: An entry may name entries of the kinds before its own.
KINDS = (
    Statuses,
    Hazards,
    Proficiencies,
    Cards,
    GearEntries,
    Skills,
    Classes,
    FactEntries,
    Bestiary,
    Blueprints,
    Terrains,
    RandomTables,
)
