"""The GM does one thing to several creatures at once, openly or in secret."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from pydantic import ConfigDict, Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.scene.placement import sides
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.offers import perform, steps_for
from rules.engine.steps.prompts import which_creature


def _repeatable(sight: AnySight) -> dict[str, type[GmAction]]:
    actions = sight.ruleset.actions.items()
    return {name: action for name, action in actions if issubclass(action, GmAction) and action.subject}


class Each(GmAction, type="each"):
    """Do a GM's action to each of these creatures, as one log entry. Add that action's other fields.

    Areas that overlap reach a creature once. If it is refused for one creature, it is done to none.
    """

    model_config = ConfigDict(extra="allow")

    action: str = Field(description="Such as `set`, `give` or `status`.")
    creatures: str = Field(max_length=4000, description="Ids, with spaces between.")
    secret: bool = Field(False, description="Tell only each creature's own player. Sheets still show it.")

    icon = "users"
    takes_long = True
    shortcut = "elsewhere"

    @classmethod
    def count_field(cls) -> str:
        """The count is passed on to the repeated action, like any other field."""
        return cls.counted_by

    def steps(self, sight: AnySight) -> Steps:
        anyone, actions = which_creature(sight, say("ask-affected")), _repeatable(sight)
        options = [Option(name, say(action.label)) for name, action in actions.items()]
        unknown = None
        if self.is_request:
            unknown = Refusal("each-unknown", text=self.action[:40], known=", ".join(actions))
        inner = actions[(yield Step("action", say("ask-each-action"), options, if_unlisted=unknown))]
        inner.authorise(sight)
        crowds = {side: [c.id for c in members] for side, members in sides(sight).items()}
        options = [Option(" ".join(ids), say(f"each-{side}")) for side, ids in crowds.items() if len(ids) > 1]
        options += anyone.options
        unknown = Refusal("creature-unknown")
        chosen = yield Step("creatures", say("ask-affected"), options, many=True, if_unlisted=unknown)
        creatures = [sight.creature(name) for name in dict.fromkeys(chosen.split())]
        in_public = None if sight.viewer.knows_secrets else say("secret-in-public")
        ways = [Option(False, say("each-openly")), Option(True, say("each-secretly"), refusal=in_public)]
        secret = yield Step("secret", say("ask-each-secret"), ways, default=False, obvious=True)
        # An offer asks as if for the first creature. A request is checked for each, as it is done.
        if not self.is_request:
            yield from steps_for(sight, inner, creatures[0].id)
        return partial(_repeat, inner, self.model_extra or {}, creatures, secret)


def _repeat(
    inner: type[GmAction], fields: Mapping[str, Any], creatures: list[Creature], secret: bool, play: AnyPlay
) -> None:
    # Areas are read before anything is done, and whoever is in several is reached once.
    reached: dict[str, GmAction] = {}
    for creature in creatures:
        action = inner.read({**fields, inner.subject: creature.id})
        with _refused_for(creature, among=len(creatures)):
            for victim in action.victims(play):
                reached.setdefault(victim.id, action)
    for name, action in reached.items():
        victim = play.creature(name)
        told = [victim] if secret else []
        with _refused_for(victim, among=len(creatures)), play.privately(*told):
            if change := action.change_for(victim):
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
