"""A plan and its intents."""

from collections.abc import Mapping
from typing import ClassVar, Literal, Self

from pydantic import Field

from rules.engine.language.phrases import Value, joined
from rules.engine.language.prose import Prose
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Creature, Record
from rules.engine.steps.choices import Scalar
from rules.features.tactics.wishes import Wish

MOST_INTENTS = 6
IfGone = Literal["nearest", "wait"]


class Intent(Frozen):
    """One part of a plan: an action's type, or the key of a game's own intent, with what was chosen."""

    type: str
    draft: Mapping[str, Scalar] = Field(default_factory=dict)
    #: How the party reads it. A secret item's name is left out.
    label: Value = ""
    #: Its target was an enemy who stood, so another can take that one's place.
    at_enemy: bool = False
    #: The planner was warned of some harm, such as a free strike, and went on.
    is_warned: bool = False

    @property
    def wish(self) -> Wish:
        return Wish(self.type, self.draft)


class Plan(Record):
    """What the creature with this id will do on its next turn."""

    kind: ClassVar[str] = "plan"
    #: Those that are still to be played.
    intents: tuple[Intent, ...] = ()
    if_gone: IfGone = "nearest"
    post: Prose | None = None
    post_by_gm: bool = False
    #: The creature is the GM's, so nobody else knows of the plan.
    secret: bool = False

    #: What the planner knew: every enemy, and whether the creature was badly hurt.
    enemies: tuple[str, ...] = ()
    was_hurt: bool = False

    #: The id of the plan's turn, once that has begun.
    turn: str = ""
    #: The types of the actions played so far for the first intent. None until the plan has begun to play.
    done: tuple[str, ...] | None = None
    #: Why the plan waits for a person instead.
    stopped: Value = ""

    @property
    def label(self) -> Value:
        return joined(*(intent.label for intent in self.intents), separator=" → ")

    @property
    def is_ready(self) -> bool:
        """Whether the turn will play itself."""
        return not self.stopped and (bool(self.intents) or self.done is not None)

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        if self.secret:
            return None
        return self.but(post=None) if self.post and (self.post_by_gm or self.id not in creatures) else self


def is_gms(creature: Creature) -> bool:
    """Whether only the GM plans for the creature."""
    return creature.hidden or not (creature.hero or creature.side == "party")


def viewer_for(sight: AnySight, creature: Creature) -> Viewer:
    """Whose knowledge the creature's plan is made and played with."""
    if is_gms(creature):
        return Viewer(gm=True, scene=sight.scene_id)
    return Viewer(creatures=frozenset({creature.id}), in_public=sight.viewer.in_public, scene=sight.scene_id)


def turn_of(sight: AnySight, creature: Creature) -> str:
    """The id of the turn that the creature has begun, whether it is open, owed or interrupted."""
    fight = sight.fight
    begun = (fight.up, fight.interrupted, *fight.owed)
    return next((turn.id for turn in begun if turn and turn.creature == creature.id and not turn.lender), "")
