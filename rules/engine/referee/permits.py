"""A permit waives some limits for a creature's next action. A game asks here wherever a limit binds."""

from collections.abc import Iterable

from rules.engine.combat import owed_turns
from rules.engine.language.phrases import Limit
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.rulings import Permit
from rules.engine.state.world import Creature

#: Limits that are waived only in the creature's own turn, or its reactions would escape them too.
_IN_TURN = ("budget", "range", "status", "target", "dice")


def is_waived(creature: Creature, limit: Limit) -> bool:
    """Whether the creature's permit names the limit, whoever's turn it is."""
    return creature.permit is not None and limit in creature.permit.limits


def is_waived_now(sight: AnySight, creature: Creature, limit: Limit) -> bool:
    """Whether the limit is waived at this moment. In a fight, some are only while the creature is up."""
    if (permit := creature.permit) is None or limit not in permit.limits:
        return False
    return permit.anytime or limit not in _IN_TURN or not sight.in_fight or sight.fight.current == creature.id


def is_waived_for_viewer(sight: AnySight, limit: Limit) -> bool:
    """Whether the limit is waived for any of the viewer's creatures, where the actor is not known."""
    return any(
        c.permit and sight.viewer.controls(c.id) and is_waived_now(sight, c, limit) for c in sight.creatures
    )


def grant(
    play: AnyPlay, creature: Creature, limits: Iterable[Limit], *, anytime: bool = False, whole: bool = False
) -> None:
    permit = play.fresh(creature).permit or Permit(limits=())
    permit = permit.but(limits=tuple(dict.fromkeys((*permit.limits, *limits))), anytime=anytime, whole=whole)
    is_up = play.in_fight and play.fight.current == creature.id
    if "budget" in permit.limits and permit.spent is None and is_up:
        permit = permit.but(spent=play.hooks(Referee).lend_budget(play, play.fresh(creature)))
    play.change(creature, permit=permit)


def lapse(play: AnyPlay, creature: Creature | None) -> None:
    """Ends the creature's permit, and restores its turn's budget, since the permitted action was free."""
    if creature and (permit := creature.permit):
        creature = play.change(creature, permit=None)
        if permit.spent is not None:
            play.hooks(Referee).restore_budget(play, creature, permit.spent)


def lend_turn(play: AnyPlay, creature: Creature) -> None:
    """Puts the creature up for one action. No turn begins or ends, so no effect runs down."""
    if creature.hidden and not play.fight.interrupted:
        play.change_fight(interrupted=play.fight.up)
    play.change_fight(current=creature.id, lender=play.fight.current, turn=play.chance.new_id())
    grant(play, creature, ("turn", "budget"))


def close_turn(play: AnyPlay) -> bool:
    """Ends the permit of whoever is up. Gives whether the turn was only lent, and has now gone back."""
    lapse(play, play.current)
    if not (lender := play.fight.lender):
        return False
    unseen = bool(play.fight.interrupted and play.current and play.current.hidden)
    if play.fight.interrupted and play.fight.interrupted.creature == lender:
        owed_turns.resume(play)
    else:
        play.change_fight(current=lender, lender=None, turn=play.chance.new_id())
    if play.current:
        with play.secretly(unseen):
            play.tell("turn-returned", who=play.current)
    return True


def settle(play: AnyPlay) -> None:
    """After any action: a permit that has served is gone, and a lent turn goes back."""
    served = [c for c in play.world.creatures.values() if c.permit and c.permit.used]
    if not served or play.blocking_question:
        return
    for creature in served:
        if creature.scene == play.scene_id:
            lapse(play, creature)
            if play.in_fight and play.fight.current == creature.id:
                close_turn(play)
