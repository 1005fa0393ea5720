"""The GM does one thing to several creatures at once, openly or in secret."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pydantic import ConfigDict, Field

from rules.engine.action import Action, GmAction
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step, Steps
from rules.engine.steps.offers import perform
from rules.engine.steps.prompts import which_creature
from rules.features.creatures.actions import sides


def _repeatable(sight: AnySight) -> dict[str, type[GmAction]]:
    actions = sight.ruleset.actions.items()
    return {name: action for name, action in actions if issubclass(action, GmAction) and action.subject}


def steps_for(sight: AnySight, action: type[Action], creature_id: str) -> Steps:
    """Those after its first, which asks for the creature."""
    steps = action.blank().steps(sight)
    next(steps)
    answer = creature_id
    while True:
        try:
            step = steps.send(answer)
        except StopIteration:
            return
        answer = yield step


class Each(GmAction):
    """Do a GM's action to each of these creatures, as one log entry. Add that action's other fields.

    Areas that overlap reach a creature once. If it is refused for one creature, it is done to none.
    """

    model_config = ConfigDict(extra="allow")

    type: Literal["each"] = "each"
    action: str = Field(description="Such as `set`, `give` or `status`.")
    creatures: str = Field(max_length=4000, description="Ids, with spaces between.")
    secret: bool = Field(False, description="Tell only each creature's own player. Sheets still show it.")

    label = "action-each"
    icon = "users"

    @classmethod
    def count_field(cls) -> str:
        """It passes any field on."""
        return cls.counted_by

    def steps(self, sight: AnySight) -> Steps:
        anyone, actions = which_creature(sight), _repeatable(sight)
        options = [Option(name, say(action.label)) for name, action in actions.items()]
        inner = actions[(yield Step("action", say("ask-each-action"), options))]
        inner.authorise(sight)
        crowds = {side: [c.id for c in members] for side, members in sides(sight).items()}
        groups = [Option(" ".join(ids), say(f"each-{side}")) for side, ids in crowds.items() if len(ids) > 1]
        chosen = yield Step("creatures", say("ask-each-creatures"), [*groups, *anyone.options], many=True)
        in_public = None if sight.viewer.knows_secrets else say("secret-in-public")
        ways = [Option(False, say("each-openly")), Option(True, say("each-secretly"), refusal=in_public)]
        yield Step("secret", say("ask-each-secret"), ways, default=False, obvious=True)
        # The first creature stands for them all.
        yield from steps_for(sight, inner, chosen.split()[0])

    def perform(self, play: AnyPlay) -> None:
        known, inner = play.known(), _repeatable(play).get(self.action)
        if inner is None:
            raise Refusal("each-unknown", text=self.action[:40], known=", ".join(_repeatable(play)))
        if self.secret and not play.viewer.knows_secrets:
            raise Refusal("secret-in-public")
        inner.authorise(known)
        creatures = [known.creature(name) for name in dict.fromkeys(self.creatures.split())]
        if not creatures:
            raise Refusal("request-field-missing").at("creatures")
        # Areas are read before anything is done, and whoever is in several is reached once.
        reached: dict[str, GmAction] = {}
        for creature in creatures:
            action = inner.read({**(self.model_extra or {}), inner.subject: creature.id})
            with _refused_for(creature, among=len(creatures)):
                for victim in action.victims(play):
                    reached.setdefault(victim.id, action)
        for name, action in reached.items():
            victim = play.creature(name)
            with _refused_for(victim, among=len(creatures)), play.privately(*[victim] * self.secret):
                if befall := getattr(action, "befall", None):
                    befall(play, victim)
                elif change := action.change_for(victim):
                    change(play)
                else:
                    perform(play, action)


@contextmanager
def _refused_for(creature: Creature, *, among: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if among == 1:
            raise
        raise Refusal("each-refused", who=creature.called, why=refusal.phrase) from None
