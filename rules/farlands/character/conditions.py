"""Conditions that the game's actions list, and the bases of the actions that list the same ones."""

from functools import partial
from typing import ClassVar

from rules.engine.action import ActorCondition, Condition, CreatureAction
from rules.engine.referee.permits import is_waived, is_waived_for_viewer
from rules.engine.steps.choices import Irrelevant
from rules.farlands.character.profile import Profile
from rules.farlands.character.statuses import captive_of
from rules.farlands.state import Fighter, GameSight


def alive(sight: GameSight, actor: Fighter) -> None:
    if actor.dead and not is_waived(actor, "status"):
        raise Irrelevant("farlands-target-dead", who=actor.name).waivable("target", "status")


def of_the_party(sight: GameSight, actor: Fighter) -> None:
    if actor.side != "party" or actor.hidden:
        raise Irrelevant("farlands-party-only")


def a_hero(sight: GameSight, actor: Fighter) -> None:
    if not actor.hero:
        raise Irrelevant("farlands-heroes-only")


def free_to_act(sight: GameSight, actor: Fighter) -> None:
    Profile(sight, actor).forbid("no_actions", "paralysed")


def need_captive(sight: GameSight, actor: Fighter) -> Fighter:
    held = captive_of(Profile(sight, actor))
    if held is None:
        raise Irrelevant("farlands-holding-nobody")
    return held


def _has_status(status: str, wanted: bool, code: str, sight: GameSight, actor: Fighter) -> None:
    if Profile(sight, actor).has(status) != wanted:
        raise Irrelevant(code)


def without(status: str) -> ActorCondition:
    """For an action that gives its actor this status."""
    return partial(_has_status, status, False, "nothing-changes")


def having(status: str, code: str = "nothing-changes") -> ActorCondition:
    """For an action that ends this status. `code` is the refusal for an actor who lacks it."""
    return partial(_has_status, status, True, code)


def in_downtime(sight: GameSight) -> None:
    """The engine's `between_fights`, unless the GM has waived it for one of the viewer's creatures."""
    if sight.in_fight and not is_waived_for_viewer(sight, "moment"):
        raise Irrelevant("not-in-a-fight").waivable("moment")


def out_of_fight(sight: GameSight) -> None:
    """As `in_downtime`, for an action that a turn has its own version of. The refusal points to those."""
    if sight.in_fight and not is_waived_for_viewer(sight, "moment"):
        raise Irrelevant("farlands-not-in-a-fight").waivable("moment")


class LivingAction(CreatureAction):
    actor_conditions: ClassVar[tuple[ActorCondition, ...]] = (alive,)


class PeacetimeAction(LivingAction):
    actor_conditions: ClassVar[tuple[ActorCondition, ...]] = (alive, free_to_act)
    conditions = (out_of_fight,)


class DowntimeAction(CreatureAction):
    """What a member of the party does between fights, from the camp's page or the workshop's."""

    menu = "page"
    conditions: ClassVar[tuple[Condition, ...]] = (in_downtime,)
    actor_conditions: ClassVar[tuple[ActorCondition, ...]] = (alive, of_the_party)
