"""Stances that defend a fighter or an ally."""

from functools import partial

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.referee.permits import is_waived_now
from rules.engine.steps.choices import Irrelevant
from rules.farlands.character import checks, statuses
from rules.farlands.character.conditions import having, without
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import which_target
from rules.farlands.combat import budget
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.combat.paths import can_move
from rules.farlands.gear import hands
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Status


class Defend(PaidAction, type="defend"):
    """Gain +2 to Defence and Reflex until one's next turn."""

    icon = "shield"
    commands = ("defend",)
    cost = "extra"
    actor_conditions = (without("defending"),)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        return lambda play: statuses.inflict(play, actor, statuses.until_next_turn("defending"))


def _parries(sight: GameSight, actor: Fighter) -> int:
    profile = Profile(sight, actor)
    arm = hands.melee_arm(profile)
    if arm is None:
        raise Irrelevant("farlands-no-melee-weapon").waivable("supply")
    agility = max(profile.parameter("agility"), int(profile.waives("skill")))
    if agility < 1:
        raise Refusal("farlands-too-slow-to-parry").waivable("skill")
    return min(budget.attack_count(profile, arm.weapon.length, full=False), agility)


class Parry(PaidAction, type="parry"):
    """Give up the round's attacks to parry as many more, but no more than one's Agility."""

    icon = "shield-half"
    commands = ("parry",)
    cost = "main"
    actor_conditions = (_parries,)

    def uses_arm(self, profile: Profile) -> bool:
        return any(item.weapon and not item.off_hand for item in profile.fighter.held)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        stance = statuses.until_next_turn("parrying", level=_parries(sight, actor))
        return lambda play: statuses.inflict(play, actor, stance)


def _allies_near(sight: GameSight, actor: Fighter, entranced: bool = False) -> list[Fighter]:
    near = filter(Profile(sight, actor).reaches, sight.creatures)
    allies = [other for other in near if other.side == actor.side and other.id != actor.id and not other.dead]
    if entranced:
        allies = [ally for ally in allies if Profile(sight, ally).is_cured_by("shake")]
    if not allies:
        raise Irrelevant("farlands-no-ally-near").waivable("range")
    return allies


class Guard(PaidAction, type="guard"):
    """Guard an adjacent ally until one's next turn."""

    target: str

    icon = "shield-plus"
    commands = ("guard",)
    cost = "extra"
    actor_conditions = (_allies_near,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        ally = sight.creature((yield which_target(_allies_near(sight, actor), prompt=say("ask-whom"))))

        def change(play: GamePlay) -> None:
            statuses.inflict(play, actor, statuses.until_next_turn("guarding", ally.id), quietly=True)
            play.tell("farlands-guards", who=actor, ally=ally)

        return change


class Shake(PaidAction, type="shake"):
    """Shake an adjacent ally out of sleep or a trance."""

    target: str

    icon = "bell-ring"
    reveals = True
    cost = "extra"
    actor_conditions = (partial(_allies_near, entranced=True),)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        ally = sight.creature(
            (yield which_target(_allies_near(sight, actor, entranced=True), prompt=say("ask-whom")))
        )
        return lambda play: statuses.cure(play, ally, "shake")


class DropProne(PaidAction, type="drop_prone"):
    """Drop flat: harder to shoot, easier to strike."""

    icon = "arrow-down"
    cost = "on_move"
    actor_conditions = (without("prone"), lambda sight, actor: Profile(sight, actor).forbid("no_move"))

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()

        def change(play: GamePlay) -> None:
            statuses.knock_down(play, actor, quietly=True)
            statuses.inflict(play, actor, Status(key="lying_flat"))

        return change


def _has_moved(sight: GameSight, actor: Fighter) -> None:
    if not (actor.turn.moves or actor.turn.shifted or is_waived_now(sight, actor, "skill")):
        raise Irrelevant("farlands-roll-needs-move").waivable("skill")


class Tumble(PaidAction, type="tumble"):
    """Roll as part of a move: Acrobatics gives +2 to Defence, and failure leaves one prone."""

    icon = "rotate-ccw"
    cost = "on_move"
    actor_conditions = (without("tumbling"), _has_moved, can_move)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()

        def change(play: GamePlay) -> None:
            if checks.check(play, actor, "acrobatics", USUAL_DIFFICULTY):
                statuses.inflict(play, actor, statuses.until_next_turn("tumbling"))
            else:
                statuses.knock_down(play, actor)

        return change


def _can_raise_shield(sight: GameSight, actor: Fighter) -> None:
    if not any(item.shield for item in actor.held):
        raise Irrelevant("farlands-no-shield")
    turn = actor.turn
    if turn.moves and turn.metres > turn.moves * (Profile(sight, actor).speed.total // 2):
        raise Refusal("farlands-too-fast-for-shield").waivable("budget")


class RaiseShield(PaidAction, type="raise_shield"):
    """Raise the shield in hand: cover from the front, at half speed."""

    icon = "shield-check"
    commands = ("shield",)
    cost = "on_move"
    actor_conditions = (without("shield_raised"), _can_raise_shield)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        return lambda play: statuses.inflict(play, actor, Status(key="shield_raised"))


class LowerShield(PaidAction, type="lower_shield"):
    """Lower the shield, at no cost."""

    icon = "shield-off"
    actor_conditions = (having("shield_raised"),)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        return lambda play: statuses.lift(play, actor, "shield_raised")
