"""The GM sets the light."""

from typing import Literal, get_args

from rules.engine.action import GmAction
from rules.engine.language.phrases import say
from rules.engine.state.maps import Light
from rules.engine.steps.choices import Option, Step, Steps
from rules.farlands.state import GamePlay, GameSight


class SetLight(GmAction):
    """Set the light on the map, away from torches and fires."""

    type: Literal["light"] = "light"
    light: Light

    label = "farlands-action-light"
    icon = "sun-moon"
    shelf = "map"
    commands = ("light",)

    def steps(self, sight: GameSight) -> Steps:
        options = [Option(light, say(f"farlands-light-{light}"), names=(light,)) for light in get_args(Light)]
        yield Step("light", say("farlands-ask-light"), options)

    def perform(self, play: GamePlay) -> None:
        play.put_map(play.map.but(light=self.light))
        play.tell("farlands-light-set", light=say(f"farlands-light-{self.light}"))
