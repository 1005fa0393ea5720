"""A picture for a creature's sheet and token."""

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step


class Portrait(CreatureAction, type="portrait"):
    """Set or clear a creature's portrait."""

    picture: str = Field(description="An upload's id; empty to clear it.")

    icon = "circle-user-round"
    actor_prompt = "ask-whose-portrait"
    menu = "page"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        clear = [Option("", say("picture-remove"))] if actor.portrait else []
        picture = yield Step("picture", say("ask-portrait"), clear, "picture")
        if picture == actor.portrait:
            raise Refusal("nothing-changes")

        def change(play: AnyPlay) -> None:
            play.change(actor, portrait=picture)
            with play.privately(actor):
                play.tell("portrait-set" if picture else "portrait-cleared", who=actor)

        return change
