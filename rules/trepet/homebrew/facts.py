"""A GM's own strengths and weaknesses."""

from collections.abc import Mapping
from typing import ClassVar

from rules.engine.language.phrases import Value, say
from rules.features.bestiary.kinds import Facts, fact_specs
from rules.features.homebrew.fields import FieldSpec
from rules.trepet.book import GameSight
from rules.trepet.character import traits
from rules.trepet.gear.items import DAMAGE_TYPES
from rules.trepet.homebrew.specs import SHARED_SPECS, body_parts

#: The tags of weapons that a fact may name.
_TAGS = ("pierce", "ranged", "push", "slow")
#: The numbers of a fight that are worked out from all of a fighter's modifiers.
_NUMBERS = ("damage", "defence", "mp", "dodge", "harm", "boon")


def _tags(sight: GameSight) -> Mapping[str, Value]:
    types: dict[str, Value] = {kind: say(f"trepet-type-{kind}") for kind in DAMAGE_TYPES}
    own = {tag: say(f"fact-by-{tag}") for tag in ("spell", "unarmed")}
    return {**types, **own, **{tag: sight.book.effects[tag].name for tag in _TAGS}}


def _statuses(sight: GameSight) -> Mapping[str, Value]:
    """Кража and Насмешка need a choice of dice or a source, which a fact has not."""
    listed = ((key, rule) for key, rule in sight.book.effects.items() if key not in ("theft", "taunt"))
    return {key: rule.name for key, rule in listed if rule.kind in ("harm", "boon") or key == "knockdown"}


def _numbers(sight: GameSight) -> Mapping[str, Value]:
    return {key: traits.number_name(sight.book, key) for key in _NUMBERS}


class FactEntries(Facts):
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        **SHARED_SPECS,
        **fact_specs(_tags, body_parts, _statuses),
        "Modifier.of": FieldSpec(_numbers),
    }
