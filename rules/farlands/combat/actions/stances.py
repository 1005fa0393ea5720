"""Defending oneself and others."""

from contextlib import suppress
from typing import Literal

from rules.engine.language.phrases import Refusal
from rules.engine.steps.choices import Irrelevant, Steps
from rules.farlands.character import checks, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import which_target
from rules.farlands.combat import budget, paths
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.gear import hands
from rules.farlands.state import (
    USUAL_DIFFICULTY,
    Fighter,
    GamePlay,
    Status,
)


def _not_yet(profile: Profile, key: str) -> None:
    if profile.has(key):
        raise Irrelevant("nothing-changes")


class Defend(PaidAction):
    """Gain +2 to Defence and Reflex until one's next turn."""

    type: Literal["defend"] = "defend"

    label = "farlands-action-defend"
    icon = "shield"
    commands = ("defend",)
    cost = "extra"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _not_yet(profile, "defending")

    def do(self, play: GamePlay, profile: Profile) -> None:
        statuses.inflict(play, profile.fighter, statuses.until_next_turn("defending"))


class Parry(PaidAction):
    """Give up the round's attacks to parry as many more, but no more than one's Agility."""

    type: Literal["parry"] = "parry"

    label = "farlands-action-parry"
    icon = "shield-half"
    commands = ("parry",)
    cost = "main"

    @classmethod
    def parries(cls, profile: Profile) -> int:
        arm = hands.melee_arm(profile)
        if arm is None:
            raise Irrelevant("farlands-no-melee-weapon").waivable("supply")
        agility = max(profile.parameter("agility"), int(profile.waives("skill")))
        return min(budget.attack_count(profile, arm.weapon.length, full=False), agility)

    @classmethod
    def check(cls, profile: Profile) -> None:
        if cls.parries(profile) < 1:
            raise Refusal("farlands-too-slow-to-parry").waivable("skill")

    def do(self, play: GamePlay, profile: Profile) -> None:
        statuses.inflict(
            play, profile.fighter, statuses.until_next_turn("parrying", level=self.parries(profile))
        )


def stand_guard(play: GamePlay, fighter: Fighter) -> None:
    """Defend and parry, as far as what is left of the turn allows."""
    for stance in (Defend(), Parry()):
        with suppress(Refusal):
            stance.apply(play, play.fresh(fighter))


class _ForAlly(PaidAction):
    target: str

    @classmethod
    def allies(cls, profile: Profile) -> list[Fighter]:
        me = profile.fighter
        near = (other for other in profile.sight.creatures if profile.reaches(other) and not other.dead)
        return [other for other in near if other.side == me.side and other.id != me.id]

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not cls.allies(profile):
            raise Irrelevant("farlands-no-ally-near").waivable("range")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield which_target(cls.allies(profile), lambda _: None)

    def ally(self, profile: Profile) -> Fighter:
        ally = profile.sight.creature(self.target)
        if ally not in self.allies(profile):
            raise Refusal("farlands-wrong-target", who=ally.name).waivable("target")
        return ally


class Guard(_ForAlly):
    """Guard an adjacent ally until one's next turn."""

    type: Literal["guard"] = "guard"

    label = "farlands-action-guard"
    icon = "shield-plus"
    commands = ("guard",)
    cost = "extra"

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, ally = profile.fighter, self.ally(profile)
        statuses.inflict(play, me, statuses.until_next_turn("guarding", ally.id), quietly=True)
        play.tell("farlands-guards", who=me, ally=ally)


class Shake(_ForAlly):
    """Shake an adjacent ally out of a trance."""

    type: Literal["shake"] = "shake"

    label = "farlands-action-shake"
    icon = "bell-ring"
    reveals = True
    cost = "extra"

    @classmethod
    def allies(cls, profile: Profile) -> list[Fighter]:
        def entranced(ally: Fighter) -> bool:
            return any("shake" in rule.cures for _, rule in Profile(profile.sight, ally).conditions.values())

        return [ally for ally in super().allies(profile) if entranced(ally)]

    def do(self, play: GamePlay, profile: Profile) -> None:
        statuses.cure(play, self.ally(profile), "shake")


class DropProne(PaidAction):
    """Drop flat: harder to shoot, easier to strike."""

    type: Literal["drop_prone"] = "drop_prone"

    label = "farlands-action-drop-prone"
    icon = "arrow-down"
    cost = "on_move"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _not_yet(profile, "prone")
        profile.forbid("no_move")

    def do(self, play: GamePlay, profile: Profile) -> None:
        statuses.knock_down(play, profile.fighter, quietly=True)
        statuses.inflict(play, profile.fighter, Status(key="lying_flat"))


class Tumble(PaidAction):
    """Roll as part of a move: Acrobatics gives +2 to Defence, and failure leaves one prone."""

    type: Literal["tumble"] = "tumble"

    label = "farlands-action-tumble"
    icon = "rotate-ccw"
    cost = "on_move"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _not_yet(profile, "tumbling")
        turn = profile.fighter.turn
        if not (turn.moves or turn.shifted or profile.waives("skill")):
            raise Irrelevant("farlands-roll-needs-move").waivable("skill")
        paths.check_can_move(profile)

    def do(self, play: GamePlay, profile: Profile) -> None:
        if checks.check(play, profile.fighter, "acrobatics", USUAL_DIFFICULTY):
            statuses.inflict(play, profile.fighter, statuses.until_next_turn("tumbling"))
        else:
            statuses.knock_down(play, profile.fighter)


class RaiseShield(PaidAction):
    """Raise the shield in hand: cover from the front, at half speed."""

    type: Literal["raise_shield"] = "raise_shield"

    label = "farlands-action-raise-shield"
    icon = "shield-check"
    commands = ("shield",)
    cost = "on_move"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _not_yet(profile, "shield_raised")
        if not any(item.shield for item in profile.fighter.held):
            raise Irrelevant("farlands-no-shield")
        turn = profile.fighter.turn
        if turn.moves and turn.metres > turn.moves * (profile.speed.total // 2):
            raise Refusal("farlands-too-fast-for-shield").waivable("budget")

    def do(self, play: GamePlay, profile: Profile) -> None:
        statuses.inflict(play, profile.fighter, Status(key="shield_raised"))


class LowerShield(PaidAction):
    """Lower the shield, at no cost."""

    type: Literal["lower_shield"] = "lower_shield"

    label = "farlands-action-lower-shield"
    icon = "shield-off"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not profile.has("shield_raised"):
            raise Irrelevant("nothing-changes")

    def do(self, play: GamePlay, profile: Profile) -> None:
        statuses.lift(play, profile.fighter, "shield_raised")
