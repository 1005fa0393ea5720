"""The GM sets the light."""

from typing import Literal, get_args

from rules.core.action import GmAction
from rules.core.choices import Option, Step, Steps
from rules.core.maps import Light
from rules.core.phrases import say
from rules.farlands.state import Table, View


class SetLight(GmAction):
    """Set the light on the map, away from torches and fires."""

    type: Literal["light"] = "light"
    light: Light

    label = "farlands-action-light"
    icon = "sun-moon"
    shelf = "map"
    commands = ("light",)

    @classmethod
    def steps(cls, sight: View) -> Steps:
        options = [Option(light, say(f"farlands-light-{light}"), names=(light,)) for light in get_args(Light)]
        yield Step("light", say("farlands-ask-light"), options)

    def perform(self, play: Table) -> None:
        play.put_map(play.map.but(light=self.light))
        play.tell("farlands-light-set", light=say(f"farlands-light-{self.light}"))
