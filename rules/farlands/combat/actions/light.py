"""The GM sets the light."""

from typing import get_args

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import say
from rules.engine.state.maps import Light
from rules.engine.steps.choices import Step
from rules.engine.steps.prompts import keyed_options
from rules.farlands.state import GamePlay, GameSight


class SetLight(GmAction, type="light"):
    """Set the light on the map, away from torches and fires."""

    light: Light

    icon = "sun-moon"
    shelf = "map"
    commands = ("light",)
    preparation = "between-fights"

    def steps(self, sight: GameSight) -> Steps:
        light = yield Step(
            "light", say("farlands-ask-light"), keyed_options("farlands-light", get_args(Light))
        )

        def change(play: GamePlay) -> None:
            play.put_map(play.map.but(light=light))
            play.tell("farlands-light-set", light=say(f"farlands-light-{light}"))

        return change
