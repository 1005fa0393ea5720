"""What the forms of several kinds of homebrew share: choices, specs of fields, and effects' levels."""

from collections.abc import Mapping
from typing import Any, ClassVar

from rules.engine.language.phrases import Value, say
from rules.engine.ruleset import AnyRuleset
from rules.features.homebrew.fields import SKIPPED, Choices, Data, FieldSpec
from rules.features.homebrew.kinds import Kind
from rules.trepet.book import DRIFTING, NUMBERS, GameSight
from rules.trepet.character import traits
from rules.trepet.gear.items import DIE_KINDS

_FIRST_NUMBERS = ("damage", "defence", "mp", "faces", "health", "rerolls", "item_rerolls", "mana")


def names_in(table: str) -> Choices:
    return lambda sight: {key: entry.name for key, entry in getattr(sight.book, table).items()}


def effects_spec(*kinds: str, besides: tuple[str, ...] = ()) -> FieldSpec:
    def choices(sight: GameSight) -> Mapping[str, Value]:
        listed = sight.book.effects.items()
        return {key: effect.name for key, effect in listed if effect.kind in kinds or key in besides}

    return FieldSpec(choices, refers="status")


def _numbers(sight: GameSight) -> Mapping[str, Value]:
    ordered = dict.fromkeys((*_FIRST_NUMBERS, *sorted(NUMBERS), *DRIFTING))
    return {number: traits.number_name(sight.book, number) for number in ordered}


def _circumstances(sight: GameSight) -> Mapping[str, Value]:
    dice: dict[str, Value] = {
        kind: say("trepet-brew-on-die", die=sight.book.dice[kind].name) for kind in DIE_KINDS
    }
    return {**{tag: say(f"trepet-brew-when-{tag}") for tag in ("weapon", "ranged")}, **dice}


def body_parts(sight: GameSight) -> Mapping[str, Value]:
    parts = [(key, part.name) for body in sight.book.bodies.values() for key, part in body.parts.items()]
    return dict(parts) | {k: p.name for k, p in sight.book.bodies["human"].parts.items()}


SHARED_SPECS: Mapping[str, FieldSpec] = {
    "Modifier.of": FieldSpec(_numbers),
    "Modifier.when": FieldSpec(_circumstances),
    "Modifier.unless": FieldSpec(_circumstances),
    "Dose.level": FieldSpec(limits=(0, 20)),
    "Trait.kind": FieldSpec(words="trepet-trait", label="trait_kind"),
    "Trait.modifiers": FieldSpec(start=[]),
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


class WithDoses(Kind):
    dose_fields: ClassVar[tuple[str, ...]]

    def mended(self, ruleset: AnyRuleset, data: Data, changed: str) -> Data:
        return self.for_content(data, ruleset.content)

    def for_content(self, data: Data, content: Mapping[str, Any]) -> Data:
        levelled = {key: effect.get("levelled", True) for key, effect in content["effects"].items()}
        return data | {key: _dosed(data[key], levelled) for key in self.dose_fields if key in data}
