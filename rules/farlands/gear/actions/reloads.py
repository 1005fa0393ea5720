"""Reloading a ranged weapon, and turning it into a club."""

from typing import Literal

from rules.engine.steps.choices import Irrelevant
from rules.farlands.character.profile import Profile
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.state import GamePlay


class Regrip(PaidAction):
    """Turn the ranged weapon in hand into a club, or back."""

    type: Literal["regrip"] = "regrip"

    label = "farlands-action-regrip"
    icon = "refresh-cw"
    cost = "on_move"

    @classmethod
    def weapon(cls, profile: Profile) -> Gear:
        for item in profile.fighter.held:
            if item.weapon and item.weapon.shoots and (item.two_handed or not item.regripped):
                return item
        raise Irrelevant("farlands-nothing-to-shoot")

    @classmethod
    def check(cls, profile: Profile) -> None:
        cls.weapon(profile)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = profile.fighter, self.weapon(profile)
        hands.update(play, me, item.but(regripped=not item.regripped))
        play.tell("farlands-regripped", who=me, item=item.name, grip="shoot" if item.regripped else "strike")


class Reload(PaidAction):
    """Put one action into reloading. Any other action in between starts it afresh."""

    type: Literal["reload"] = "reload"

    label = "farlands-action-reload"
    icon = "rotate-cw"
    commands = ("reload",)
    cost = "extra"

    @classmethod
    def weapon(cls, profile: Profile) -> tuple[Gear, int]:
        """With the number of actions that it takes."""
        for item in profile.fighter.held:
            if item.weapon and item.fired:
                hands.ammunition(profile.fighter, item.weapon)
                return item, item.weapon.reload_actions
        raise Irrelevant("farlands-nothing-to-reload")

    @classmethod
    def check(cls, profile: Profile) -> None:
        cls.weapon(profile)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, (item, needed) = profile.fighter, self.weapon(profile)
        if (done := me.reloading + 1) < needed:
            play.tell(
                "farlands-reloading",
                who=play.change(me, reloading=done),
                item=item.name,
                done=done,
                needed=needed,
            )
        else:
            play.tell("farlands-reloaded", who=hands.update(play, me, item.but(fired=0)), item=item.name)
