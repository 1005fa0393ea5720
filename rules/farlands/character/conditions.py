"""Conditions that the game's actions list in `conditions` and `actor_conditions`."""

from rules.engine.action import ActorCondition
from rules.engine.referee.permits import holds, lifted
from rules.engine.steps.choices import Irrelevant
from rules.farlands.character.profile import Profile
from rules.farlands.state import Fighter, GameSight


def alive(sight: GameSight, actor: Fighter) -> None:
    if actor.dead and not holds(actor, "status"):
        raise Irrelevant("farlands-target-dead", who=actor.name).waivable("target", "status")


def of_the_party(sight: GameSight, actor: Fighter) -> None:
    if actor.side != "party" or actor.hidden:
        raise Irrelevant("farlands-party-only")


def free_to_act(sight: GameSight, actor: Fighter) -> None:
    Profile(sight, actor).forbid("no_actions", "paralysed")


def without(status: str) -> ActorCondition:
    """For an action that gives its actor this status."""

    def condition(sight: GameSight, actor: Fighter) -> None:
        if Profile(sight, actor).has(status):
            raise Irrelevant("nothing-changes")

    return condition


def in_downtime(sight: GameSight) -> None:
    """The engine's `between_fights`, unless the GM has waived it for one of the viewer's creatures."""
    if sight.in_fight and not lifted(sight, "moment"):
        raise Irrelevant("not-in-a-fight").waivable("moment")


def out_of_fight(sight: GameSight) -> None:
    """As `in_downtime`, for an action that a turn has its own version of. The refusal points to those."""
    if sight.in_fight and not lifted(sight, "moment"):
        raise Irrelevant("farlands-not-in-a-fight").waivable("moment")
