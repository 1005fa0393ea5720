"""Facts as a list that a GM can add to. Each game gives the choices of its fields."""

from collections.abc import Mapping

from rules.engine.display.pages import Button
from rules.engine.language.phrases import Phrase, Value, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight
from rules.engine.state.facts import ELEMENTS, Fact
from rules.engine.steps.buttons import button
from rules.features.bestiary import wording
from rules.features.bestiary.actions import MOST_FACTS, GiveFact
from rules.features.homebrew.fields import Choices, Data, FieldSpec
from rules.features.homebrew.kinds import Kind

#: The spec of a creature's facts.
FACTS = FieldSpec(refers="fact", most=MOST_FACTS, explained=True)


def fact_specs(tags: Choices, parts: Choices, statuses: Choices) -> dict[str, FieldSpec]:
    """`tags` are the game's own tags of a blow. The elements are added to them."""

    def causes(sight: AnySight) -> Mapping[str, Value]:
        return {**{key: say(f"element-{key}") for key in ELEMENTS}, **tags(sight)}

    return {
        "Fact.by": FieldSpec(causes, label="fact_by", explained=True),
        "Fact.weapons": FieldSpec(refers="item", label="fact_weapons"),
        "Fact.besides": FieldSpec(causes, label="fact_besides"),
        "Fact.parts": FieldSpec(parts, label="fact_parts"),
        "Fact.light": FieldSpec(label="fact_light"),
        "Fact.under": FieldSpec(statuses, refers="status", label="fact_under"),
        "Fact.damage": FieldSpec(label="fact_damage"),
        "Fact.extra": FieldSpec(label="fact_extra"),
        "Fact.status": FieldSpec(statuses, refers="status", label="fact_status"),
        "Fact.rounds": FieldSpec(label="fact_rounds"),
        "Fact.immune": FieldSpec(statuses, refers="status", label="fact_immune"),
    }


class Facts(Kind):
    name, plural = "fact", "facts"
    place, attribute, in_book = ("facts",), "facts", False
    model = Fact
    usual = ("by", "parts", "light", "damage", "extra", "status")
    # Players keep the built-in entry where the GM's is a secret, so their previews would be wrong.
    secrecy, replaceable = "always", False

    def problem(self, ruleset: AnyRuleset, data: Data) -> tuple[str, Phrase] | None:
        if any(data.get(key) for key in ("by", "weapons", "besides", "parts")):
            for key in ("modifiers", "immune"):
                if data.get(key):
                    return key, say("fact-not-by-blow")
        return None

    def summary(self, sight: AnySight, key: str) -> Value:
        return wording.rule(sight, sight.ruleset.facts[key])

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return [button(GiveFact, primary=True, fact=key)]
