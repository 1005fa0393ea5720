"""Look-ups in the lists that a GM can edit, which must allow for what creatures already have."""

from rules.engine.language.phrases import Value
from rules.farlands.book import Check
from rules.farlands.presets import Blueprint, Calling
from rules.farlands.state import GameSight


def blueprints(sight: GameSight) -> dict[str, Blueprint]:
    """The listed blueprints, and any secret or deleted one that the party has learned."""
    listed = sight.book.blueprints
    learned = (key for c in sight.creatures if c.side == "party" for key in c.blueprints)
    return {**listed, **{key: listed[key] for key in learned if key in listed}}


def calling(sight: GameSight, key: str) -> Calling:
    """A class that the campaign no longer has reads as the game's first."""
    listed = sight.book.classes
    return listed.get(key) or listed[next(iter(sight.ruleset.printed.book.classes))]


def proficiencies(sight: GameSight) -> dict[str, Value]:
    return {key: arms.name for key, arms in sight.book.proficiencies.items()}


def made_up_skills(sight: GameSight) -> dict[str, Check]:
    """A skill made up for one hero is open to anyone, untrained."""
    return {key: skill for c in sight.creatures if c.hero for key, skill in c.own_skills.items()}
