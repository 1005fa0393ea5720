"""A picture for a creature's sheet and token."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import CreatureAction, Menu
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step, Steps


class Portrait(CreatureAction):
    """Set or clear a creature's portrait."""

    type: Literal["portrait"] = "portrait"
    picture: str = Field(description="An upload's id; empty to clear it.")

    label = "action-portrait"
    icon = "circle-user-round"
    menu: ClassVar[Menu] = "page"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        clear = [Option("", say("picture-remove"))] if actor.portrait else []
        yield Step("picture", say("ask-portrait"), clear, "picture")

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        if self.picture == actor.portrait:
            raise Refusal("nothing-changes")
        play.change(actor, portrait=self.picture)
        with play.privately(actor):
            play.tell("portrait-set" if self.picture else "portrait-cleared", who=actor)
