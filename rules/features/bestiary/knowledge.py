"""What the party has learned of each kind of creature."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from pydantic import Field

from rules.engine.language.names import exactly, unnumbered
from rules.engine.language.phrases import Text
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Creature, Record
from rules.features.bestiary import wording

PAGE = "bestiary"


class Species(Frozen):
    name: Text
    #: The keys of the facts that the party knows.
    facts: tuple[str, ...] = ()
    #: By a hero's id: the last day on which they examined one.
    examined: Mapping[str, int] = Field(default_factory=dict)


class Bestiary(Record):
    kind = "bestiary"
    sharing = "learned"
    species: tuple[Species, ...] = ()

    def of(self, name: Text) -> Species:
        return next((each for each in self.species if each.name.ru == name.ru), Species(name=name))

    def holding(self, changed: Species) -> Self:
        others = (each for each in self.species if each.name.ru != changed.name.ru)
        return self.but(species=(*others, changed))

    def joined(self, other: Self) -> Self:
        merged = self
        for theirs in other.species:
            ours = merged.of(theirs.name)
            facts = tuple(dict.fromkeys((*ours.facts, *theirs.facts)))
            merged = merged.holding(ours.but(facts=facts, examined={**ours.examined, **theirs.examined}))
        return merged

    def following(self, before: Self, after: Self, *, openly: bool) -> Self:
        return self.joined(after) if openly else self


_EMPTY = Bestiary()


def bestiary(sight: AnySight) -> Bestiary:
    return sight.record(Bestiary) or _EMPTY


def species_name(creature: Creature) -> Text:
    """A creature's kind is its name without the number, so the bestiary never unmasks a renamed one."""
    return unnumbered(creature.name)


def species_of(sight: AnySight, creature: Creature) -> Species:
    return bestiary(sight).of(species_name(creature))


def unknown(sight: AnySight, creature: Creature) -> list[str]:
    """The keys of the creature's facts that the party has yet to learn. Never show this to a player."""
    known = species_of(sight, creature).facts
    return [key for key in creature.facts if key not in known and key in sight.ruleset.facts]


def strangers(sight: AnySight) -> list[Creature]:
    """The creatures in the party's view that are not its own, dead or alive."""
    return [c for c in sight.creatures if c.side != "party" and not c.hidden]


def unidentified(sight: AnySight, name: str) -> list[Creature]:
    """Those of this kind with facts to learn: the ones in view, or else the entry of the game's list."""
    in_view = [(c, (species_name(c).ru, species_name(c).en)) for c in strangers(sight)]
    listed = [(c, (c.name.ru, c.name.en)) for c in sight.ruleset.bestiary.values()]
    return [c for c in exactly(name, in_view) or exactly(name, listed) if unknown(sight, c)]


def change(play: AnyPlay, name: Text, /, **changes: Any) -> None:
    kept = bestiary(play)
    play.keep(kept.holding(kept.of(name).but(**changes)))


def learn(play: AnyPlay, creature: Creature, keys: Iterable[str]) -> None:
    """Enters and tells the facts that are new. The party learns nothing from what it does not see."""
    # A kind from the game's list is not in the world.
    creature = play.find(creature.id) or creature
    if creature.hidden or play.is_secret:
        return
    for key in keys:
        species = species_of(play, creature)
        if key not in species.facts:
            change(play, species.name, facts=(*species.facts, key))
            fact = play.ruleset.facts[key]
            play.tell("fact-learned", species=species.name, fact=fact.name, rule=wording.rule(play, fact))


def learn_companions(play: AnyPlay) -> None:
    """The party reads its own creatures' numbers, so it knows their facts too."""
    for creature in play.creatures:
        if creature.facts and creature.side == "party":
            learn(play, creature, unknown(play, creature))
