"""Actions that reload a ranged weapon, and turn it into a club."""

from typing import Literal

from rules.engine.action import Steps
from rules.engine.steps.choices import Irrelevant
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.state import Fighter, GamePlay, GameSight


def _ranged_weapon(sight: GameSight, actor: Fighter) -> Gear:
    for item in actor.held:
        if item.weapon and item.weapon.shoots and (item.two_handed or not item.regripped):
            return item
    raise Irrelevant("farlands-nothing-to-shoot")


class Regrip(PaidAction):
    """Turn the ranged weapon in hand into a club, or back."""

    type: Literal["regrip"] = "regrip"

    label = "farlands-action-regrip"
    icon = "refresh-cw"
    cost = "on_move"
    actor_conditions = (_ranged_weapon,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        item = _ranged_weapon(sight, actor)

        def change(play: GamePlay) -> None:
            hands.update(play, actor, item.but(regripped=not item.regripped))
            play.tell(
                "farlands-regripped", who=actor, item=item.name, grip="shoot" if item.regripped else "strike"
            )

        return change


def _fired_weapon(sight: GameSight, actor: Fighter) -> tuple[Gear, int]:
    """The weapon to reload, and the number of actions that reloading takes."""
    for item in actor.held:
        if item.weapon and item.fired:
            hands.ammunition(actor, item.weapon)
            return item, item.weapon.reload_actions
    raise Irrelevant("farlands-nothing-to-reload")


class Reload(PaidAction):
    """Put one action into reloading. Any other action in between starts it afresh."""

    type: Literal["reload"] = "reload"

    label = "farlands-action-reload"
    icon = "rotate-cw"
    commands = ("reload",)
    cost = "extra"
    actor_conditions = (_fired_weapon,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        (item, needed), done = _fired_weapon(sight, actor), actor.reloading + 1

        def change(play: GamePlay) -> None:
            if done < needed:
                play.change(actor, reloading=done)
                play.tell("farlands-reloading", who=actor, item=item.name, done=done, needed=needed)
            else:
                hands.update(play, actor, item.but(fired=0))
                play.tell("farlands-reloaded", who=actor, item=item.name)

        return change
