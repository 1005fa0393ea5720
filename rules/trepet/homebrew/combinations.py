"""A GM's own combinations of dice."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from rules.engine.language.names import exactly, fold
from rules.engine.language.phrases import Refusal, Text, Value, joined
from rules.engine.ruleset import AnyRuleset
from rules.features.homebrew.fields import Data, FieldSpec
from rules.trepet.book import Combination, GameSight
from rules.trepet.homebrew.specs import SHARED_SPECS, WithDoses, effects_spec


class Combinations(WithDoses):
    """A combination is named by its dice, and replaces the book's combination of the same dice."""

    name, plural, own_words = "combination", "combinations", True
    place, attribute = ("combinations",), "combinations"
    model = Combination
    dose_fields = usual = ("effects",)
    rare = ()
    starters: ClassVar[Mapping[str, Data]] = {"plain": {"effects": [{"effect": "damage", "level": 1}]}}
    secrecy, outlives, unexplained = "never", False, False
    naming = "trepet-brew-order"
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        **SHARED_SPECS,
        "Combination.effects": FieldSpec(explained=True),
        "Dose.effect": effects_spec("strike", "help", "deed", "trait", "boon", "harm", "formation", "stance"),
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
        return "&".join("+".join(data[half]) for half in ("dice", "ally") if data.get(half))

    def merged(self, content: Mapping[str, Any], entries: Mapping[str, Data]) -> Mapping[str, Any]:
        every = {self.fixed_key(c): c for group in content["combinations"].values() for c in group}
        every |= {key: self.for_content(entry, content) for key, entry in entries.items()}
        by_size = sorted(
            every.values(), key=lambda c: (bool(c.get("ally")), 0 if c.get("ally") else len(c["dice"]))
        )
        return {**content, "combinations": {"all": by_size}}

    def summary(self, sight: GameSight, key: str) -> Value:
        return sight.book.listed(sight.book.combinations[key].effects)
