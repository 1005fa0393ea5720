"""A GM's own strengths and weaknesses."""

from collections.abc import Mapping
from typing import ClassVar

from rules.engine.language.phrases import Value, say
from rules.farlands.display import tokens
from rules.farlands.homebrew.specs import open_statuses
from rules.farlands.state import GameSight
from rules.features.bestiary.kinds import Facts, fact_specs
from rules.features.homebrew.fields import FieldSpec

_MANNERS = ("melee", "ranged", "weapon", "spell")
_PARTS = ("torso", "head", "arm", "leg", "weak_point")
#: Health and the parameters are left out: the party sees what follows from them.
_NUMBERS = ("attack", "defence", "damage", "save", "speed", "absorption", "pierce", "recovery", "incoming")


def _manners(sight: GameSight) -> Mapping[str, Value]:
    return {tag: say(f"farlands-brew-when-{tag}") for tag in _MANNERS}


def _tags(sight: GameSight) -> Mapping[str, Value]:
    """The book has no types of damage, so a weapon is told by its proficiency."""
    own = {tag: say(f"fact-by-{tag}") for tag in (*_MANNERS, "magic")}
    return {**own, **{key: arms.name for key, arms in sight.book.proficiencies.items()}}


def _parts(sight: GameSight) -> Mapping[str, Value]:
    return {part: say(f"farlands-aim-{part}") for part in _PARTS}


class FactEntries(Facts):
    specs: ClassVar[Mapping[str, FieldSpec]] = {
        **fact_specs(_tags, _parts, open_statuses),
        "Modifier.of": FieldSpec(lambda sight: {number: tokens.number_name(number) for number in _NUMBERS}),
        "Modifier.when": FieldSpec(_manners),
        "Modifier.unless": FieldSpec(_manners),
    }
