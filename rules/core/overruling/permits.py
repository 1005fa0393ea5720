"""A permit lifts some limits from a creature's next action. A game asks `waives` wherever one binds."""

from collections.abc import Iterable

from rules.core.phrases import Phrase
from rules.core.play import AnyPlay
from rules.core.rulings import Limit, Permit
from rules.core.sight import AnySight
from rules.core.world import Creature

_OUT_OF_TURN = ("not-your-turn", "gm-is-up")


def waives(sight: AnySight, creature: Creature, limit: Limit) -> bool:
    """In a fight it holds only while the creature is up, so that its reactions keep to the rules."""
    if creature.permit is None or limit not in creature.permit.limits:
        return False
    return limit == "load" or not sight.in_fight or sight.fight.current == creature.id


def limit_of(sight: AnySight, refusal: Phrase) -> Limit | None:
    """None for a refusal that cannot be waived."""
    if refusal.code in _OUT_OF_TURN:
        return "turn"
    limit: Limit | None = sight.ruleset.referee.waivable.get(refusal.code)
    return limit


def grant(play: AnyPlay, creature: Creature, limits: Iterable[Limit]) -> None:
    permit = play.fresh(creature).permit or Permit(limits=())
    permit = permit.but(limits=tuple(dict.fromkeys((*permit.limits, *limits))))
    is_up = play.in_fight and play.fight.current == creature.id
    if "budget" in permit.limits and permit.spent is None and is_up:
        permit = permit.but(spent=play.ruleset.referee.refill(play, play.fresh(creature)))
    play.change(creature, permit=permit)


def lapse(play: AnyPlay, creature: Creature | None) -> None:
    """The action was free: what the creature had spent before it is spent again."""
    if creature and (permit := creature.permit):
        creature = play.change(creature, permit=None)
        if permit.spent is not None:
            play.ruleset.referee.drain(play, creature, permit.spent)


def lend_turn(play: AnyPlay, creature: Creature) -> None:
    """It is up for one action. No turn begins or ends, so no effect runs down."""
    play.change_fight(current=creature.id, lender=play.fight.current, turn=play.chance.new_id())
    grant(play, creature, ("turn", "budget"))


def close_turn(play: AnyPlay) -> bool:
    """Whoever is up is done. Gives whether the turn was only lent, and has now gone back."""
    lapse(play, play.current)
    if not (lender := play.fight.lender):
        return False
    play.change_fight(current=lender, lender=None, turn=play.chance.new_id())
    if play.current:
        with play.secretly(False):
            play.tell("turn-returned", who=play.current)
    return True


def settle(play: AnyPlay) -> None:
    """After any action: a permit that has served is gone, and a lent turn goes back."""
    served = [c for c in play.world.creatures.values() if c.permit and c.permit.used]
    for creature in served if served and not play.blocking_question else ():
        if creature.scene == play.scene_id:
            lapse(play, creature)
            if play.in_fight and play.fight.current == creature.id:
                close_turn(play)
