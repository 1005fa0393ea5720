"""Hazards, classes, skills and proficiencies as kinds of homebrew."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rules.engine.display.pages import Button
from rules.engine.language.phrases import Phrase, Text, Value, dotted, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.frozen import Frozen
from rules.engine.state.items import MOST_MONEY
from rules.engine.steps.buttons import button
from rules.farlands.book import NOTHING, NUMBERS, PARAMETERS, ROLLS, Check, Parameter
from rules.farlands.display import tokens
from rules.farlands.homebrew import lookups
from rules.farlands.homebrew.specs import check_tags, checks_of, dice_formula, open_statuses
from rules.farlands.perils import hazards
from rules.farlands.perils.actions import ApplyHazard
from rules.farlands.presets import Arms, Calling, Hazard
from rules.farlands.state import DAY, HOUR, MINUTE, Fighter, GameSight
from rules.features.homebrew.fields import Choices, Data, FieldSpec
from rules.features.homebrew.kinds import COMMON_SPECS, Kind, kind_named

_INTERVALS = (1, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR, DAY)
_POINTS = FieldSpec(limits=(0, 20))


def _known(kind: str) -> Choices:
    """The entries of a kind that players know. They read classes and skills, which must name no secret."""
    return lambda sight: kind_named(sight.ruleset, kind).titles(sight.ruleset.for_players)


def _printed_traits(sight: GameSight) -> Mapping[str, Value]:
    printed = sight.ruleset.printed
    parameters: dict[str, Value] = {key: say(f"farlands-{key}") for key in PARAMETERS}
    return {
        **parameters,
        **kind_named(printed, "proficiency").titles(printed),
        **kind_named(printed, "skill").titles(printed),
    }


class Hazards(Kind):
    name, plural, own_words = "hazard", "hazards", True
    place, attribute = ("hazards",), "hazards"
    model = Hazard
    secrecy, unexplained = "always", False
    usual = tuple(Hazard.model_fields)
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Hazard.elements": FieldSpec(words="element"),
        "Hazard.save": FieldSpec(checks_of("")),
        "Hazard.difficulty": FieldSpec(limits=(1, 99)),
        "Hazard.damage": FieldSpec(shape="formula", reader=dice_formula, label="hazard_damage"),
        "Hazard.per_metres": FieldSpec(explained=True),
        "Hazard.wear": FieldSpec(limits=(0, 12)),
        "Hazard.status": FieldSpec(open_statuses, refers="status"),
        "Hazard.level": FieldSpec(limits=(1, 30), label="status_level"),
        "Hazard.faces": FieldSpec(limits=(0, 100), die=True, label="bout_faces"),
        "Hazard.interval": FieldSpec(
            lambda sight: {str(rounds): hazards.show_interval(rounds) for rounds in _INTERVALS}, instead=str
        ),
        "Hazard.bouts": FieldSpec(explained=True),
        "Hazard.changes": FieldSpec(
            lambda sight: {key: tokens.number_name(key) for key in (NOTHING, ROLLS, *NUMBERS)}
        ),
        "Hazard.amount": FieldSpec(limits=(-99, 99)),
    }

    def fits(self, ruleset: AnyRuleset, path: str, data: Data) -> bool:
        rule = ruleset.book.statuses.get(data.get("status"))
        if path == "level":
            return bool(rule and (rule.stacks or rule.drain or rule.varies))
        if path in ("faces", "interval", "bouts", "changes", "amount"):
            return bool(rule and rule.varies)
        return path != "halves" or bool(data.get("save"))

    def summary(self, sight: GameSight, key: str) -> Value:
        return hazards.describe(sight, sight.book.hazards[key])

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return [button(ApplyHazard, say("farlands-button-apply"), primary=True, hazard=key)]


class _OnSheets(Kind):
    """A list that characters are built from."""

    own_words = announced = True
    secrecy, unexplained = "never", False

    def why_kept(self, sight: GameSight, key: str) -> Phrase | None:
        def uses(c: Fighter) -> bool:
            wields = any(item.weapon and item.weapon.proficiency == key for item in c.items)
            ranked = c.skills.get(key) or c.proficiencies.get(key) or key in c.plan.changes
            return bool(wields or ranked or key in (c.calling, c.plan.calling))

        user = next(filter(uses, sight.world.creatures.values()), None)
        return say("farlands-entry-in-use", who=user.name) if user else None


class Proficiencies(_OnSheets):
    name, plural = "proficiency", "proficiencies"
    place, attribute = ("proficiencies",), "proficiencies"
    model = Arms


class Classes(_OnSheets):
    name, plural = "class", "classes"
    place, attribute = ("classes",), "classes"
    model = Calling
    usual = ("proficiency_points", "skill_points")
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Calling.emblem": COMMON_SPECS["Creature.emblem"],
        "Calling.proficiency_points": _POINTS,
        "Calling.skill_points": _POINTS,
        "Calling.ranks": FieldSpec(_printed_traits, limits=(0, 20), most=30),
        "Calling.cards": FieldSpec(_known("spell"), refers="spell", label="class_cards"),
        "Calling.kit": FieldSpec(_known("item"), refers="item", most=30),
        "Calling.purse": FieldSpec(limits=(0, MOST_MONEY)),
    }

    def summary(self, sight: GameSight, key: str) -> Value:
        return sight.book.classes[key].gains


class Skill(Frozen):
    """A `Check` as its form has it: with one parameter."""

    name: Text
    about: Text
    parameter: Parameter
    tool: str = ""
    tags: tuple[str, ...] = ()


def _skill_form(skill: Check) -> Data:
    data = skill.model_dump(mode="json", exclude_defaults=True, exclude={"parameters"})
    return data | {"parameter": skill.parameters[0]} if skill.parameters else data


class Skills(_OnSheets):
    name, plural = "skill", "skills"
    place, attribute = ("checks",), "checks"
    model = Skill
    usual = ("parameter", "tool")
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"parameter": "intellect"}}
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        "Skill.parameter": FieldSpec(words="farlands", start="intellect"),
        "Skill.tool": FieldSpec(_known("item"), refers="item", label="skill_tool"),
        "Skill.tags": FieldSpec(check_tags),
    }

    def titles(self, ruleset: AnyRuleset) -> dict[str, Text]:
        return {key: check.name for key, check in ruleset.book.checks.items() if check.kind == "skill"}

    def made_up(self, sight: GameSight) -> dict[str, Data]:
        return {key: _skill_form(skill) for key, skill in lookups.made_up_skills(sight).items()}

    def data_of(self, ruleset: AnyRuleset, key: str) -> Data:
        return _skill_form(ruleset.book.checks[key])

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        check = {key: value for key, value in data.items() if key != "parameter"}
        return check | {"parameters": [data["parameter"]]} if "parameter" in data else check

    def fits(self, ruleset: AnyRuleset, path: str, data: Data) -> bool:
        """A skill with no parameter is never rolled."""
        return path not in self.usual or "parameter" in data

    def summary(self, sight: GameSight, key: str) -> Value:
        return dotted(*(say(f"farlands-{each}") for each in sight.book.checks[key].parameters))
