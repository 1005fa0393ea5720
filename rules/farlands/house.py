"""The campaign's own additions to the game's lists, and its changes to them."""

from collections.abc import Mapping
from typing import Self

from pydantic import Field

from rules.core.phrases import Value, say
from rules.core.world import Record
from rules.farlands.book import PROFICIENCIES, Check
from rules.farlands.presets import Arms, Blueprint, Calling, Hazard
from rules.farlands.state import View

PRINTED_ARMS = {key: Arms(name=say(f"farlands-weapons-{key}")) for key in PROFICIENCIES}


class House(Record):
    """An entry under a key of the game's own list takes that one's place."""

    kind = "house"
    hazards: Mapping[str, Hazard] = Field(default_factory=dict)
    classes: Mapping[str, Calling] = Field(default_factory=dict)
    proficiencies: Mapping[str, Arms] = Field(default_factory=dict)
    skills: Mapping[str, Check] = Field(default_factory=dict)

    def known_to(self, creatures: frozenset[str]) -> Self:
        return self.but(hazards={})


_UNCHANGED = House()


def of(sight: View) -> House:
    return sight.record(House) or _UNCHANGED


def hazards(sight: View) -> dict[str, Hazard]:
    return {**sight.book.hazards, **of(sight).hazards}


def blueprints(sight: View) -> dict[str, Blueprint]:
    """One that the party has learned stays, though the GM keeps it secret or has deleted it."""
    listed = sight.book.blueprints
    learned = (key for c in sight.creatures if c.side == "party" for key in c.blueprints)
    return {**listed, **{key: listed[key] for key in learned if key in listed}}


def classes(sight: View) -> dict[str, Calling]:
    return {**sight.book.classes, **of(sight).classes}


def calling(sight: View, key: str) -> Calling:
    """A class that an undo has taken away reads as the first of the list."""
    listed = classes(sight)
    return listed.get(key) or next(iter(listed.values()))


def proficiencies(sight: View) -> dict[str, Value]:
    return {key: arms.name for key, arms in {**PRINTED_ARMS, **of(sight).proficiencies}.items()}


def made_up_skills(sight: View) -> dict[str, Check]:
    """A skill made up for one hero is open to anyone, untrained."""
    return {key: skill for c in sight.creatures if c.hero for key, skill in c.own_skills.items()}
