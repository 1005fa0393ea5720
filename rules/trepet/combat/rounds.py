"""What happens by itself as fights, rounds and turns begin and end."""

from collections.abc import Callable

from rules.engine.combat import turns
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.language.phrases import Refusal, Sum, joined, say
from rules.engine.referee import rolls
from rules.engine.steps.offers import answered
from rules.trepet.book import GamePlay, GameSight, change_bout
from rules.trepet.character import body, numbers, statuses, wounds
from rules.trepet.combat import formations, ground, plans, pool, resolution
from rules.trepet.combat.attempts import Arsenal
from rules.trepet.requests import triggers
from rules.trepet.state import Bout, Fighter
from rules.trepet.survival import ailments, will

_ROUNDS_A_MINUTE = 6


class TrepetTurnHooks(TurnHooks):
    def roll_initiative(self, play: GamePlay, fighter: Fighter) -> tuple[int, ...]:
        if any(item.depot for item in fighter.items) and not fighter.bout.baggage:
            change_bout(play, fighter, baggage=fighter.cell)
        roll = rolls.begin(play, fighter, "initiative")
        faces = [roll.die(6) for _ in pool.personal_dice(play, fighter)]
        score = roll.added(Sum(terms=tuple(term for face in faces for term in Sum.of(face).terms)))
        play.tell("trepet-initiative", who=fighter, score=score)
        return score.total, int(fighter.hero)

    def turn_order(self, sight: GameSight) -> tuple[str, ...]:
        """The surprised side acts last."""
        fight = sight.fight
        return tuple(sorted(fight.order, key=lambda name: sight.creature(name).side == fight.surprised))

    def start_round(self, play: GamePlay) -> None:
        formations.note_positions(play)

    def end_round(self, play: GamePlay) -> None:
        _wear_shields(play, lambda caster: not _has_turns(play, caster))
        formations.break_phalanxes(play)
        owed = {turn.creature for turn in play.fight.owed}
        for fighter in play.combatants:
            if fighter.bout.pool and fighter.id not in owed:
                change_bout(play, fighter, pool=())
            if statuses.lacks_mana(play, fighter):
                rate, now = numbers.mana_rate(play, fighter).total, play.fight.round
                if gain := rate * now // _ROUNDS_A_MINUTE - rate * (now - 1) // _ROUNDS_A_MINUTE:
                    statuses.gain_mana(play, fighter, Sum.of(gain))
            will.after_round(play, fighter)
            ailments.tick(play, fighter, "round")

    def start_turn(self, play: GamePlay, fighter: Fighter) -> None:
        with play.secretly(False):
            _drop_defence(play, fighter)
            _wear_shields(play, lambda caster: caster == fighter.id)
        statuses.count_down(play, fighter, "start")
        if play.fresh(fighter).awake:
            _keep_formations(play, play.fresh(fighter))
            fighter = change_bout(play, fighter, pool=(), acted=False, moved=False)
            _get_up(play, fighter)
            pool.add_to_pool(play, fighter, _dice_not_stolen(play, play.fresh(fighter)))

    def resume_turn(self, play: GamePlay, fighter: Fighter) -> None:
        if not fighter.bout.waiting:
            # The fighter fainted meanwhile, and lost the turn that it had kept.
            self.start_turn(play, fighter)
            return
        statuses.count_down(play, fighter, "start")
        _get_up(play, play.fresh(fighter))
        kept = {die.id for die in _dice_not_stolen(play, play.fresh(fighter))}
        change_bout(play, fighter, waiting=False, pool=tuple(t for t in fighter.bout.pool if t.die in kept))

    def plays_by_sides(self, sight: GameSight) -> bool:
        return sight.options.sides

    def has_acted(self, sight: GameSight, fighter: Fighter) -> bool:
        bout = fighter.bout
        return bout.acted or bool(bout.personal_rerolls_used or bout.item_rerolls_used)

    def set_turn_aside(self, play: GamePlay, fighter: Fighter) -> None:
        """The dice are kept, so that stepping aside is no way to reroll."""
        # Effects count the turn when it is played, so that one gained meanwhile lasts as long as any other.
        uncounted = tuple(s if s.turns is None else s.but(turns=s.turns + 1) for s in fighter.statuses)
        change_bout(play, play.change(fighter, statuses=uncounted), waiting=True)

    def end_turn(self, play: GamePlay, fighter: Fighter) -> None:
        saved = [rolled for rolled in pool.hand(play, fighter) if rolled.ready]
        if len(saved) > 1 and any(ally.id in play.fight.queue for ally in ground.allies(play, fighter)):
            play.tell("trepet-saved", who=fighter, dice=joined(*(rolled.die.name for rolled in saved)))
        change_bout(
            play,
            fighter,
            mp_spent=0,
            personal_rerolls_used=0,
            item_rerolls_used=0,
            provoked=(),
            straight_steps=0,
            charging=False,
        )
        statuses.count_down(play, fighter, "end")

    def leave_fight(self, play: GamePlay, fighter: Fighter) -> None:
        kept = tuple(
            status for status in fighter.statuses if play.book.effects[status.key].kind == "blessing"
        )
        play.change(fighter, bout=Bout(), statuses=kept)
        if fighter.hero and play.fight.contested:
            foes = (other for other in play.combatants if other.side != fighter.side)
            if any(other.awake and not turns.lurks(play, other) for other in foes):
                will.strain(play, fighter, "battle")
            else:
                will.strain(play, fighter, "battle", "victory")
                triggers.suggest_award(play, "battle", say("trepet-matter-victory"))

    def defend(self, play: GamePlay, actor: Fighter) -> None:
        """Turn the lucky dice into as much защита as they give without МЭ, an enemy or an ally."""
        while play.fresh(actor).awake:
            arsenal = Arsenal(play, play.fresh(actor))
            if not (best := arsenal.best_guard()):
                return
            plan = answered(play, plans.details(arsenal, arsenal.attempts(best), None), {})
            resolution.play_from_pool(play, arsenal.actor, plan)


def wait(play: GamePlay, fighter: Fighter) -> None:
    """Put off a turn that has begun."""
    play.tell("trepet-waits", who=fighter)
    play.hooks(TurnHooks).set_turn_aside(play, fighter)
    turns.postpone_turn(play)


def _get_up(play: GamePlay, fighter: Fighter) -> None:
    if fallen := fighter.status("knockdown"):
        play.change(fighter, statuses=tuple(status for status in fighter.statuses if status != fallen))
        change_bout(play, fighter, mp_spent=fighter.bout.mp_spent + play.options.getting_up)
        play.tell("trepet-gets-up", who=fighter, cost=play.options.getting_up)


def _dice_not_stolen(play: GamePlay, fighter: Fighter) -> list[pool.Die]:
    """The fighter's dice less those stolen for this round. A theft works once, so this lifts it."""
    dice = pool.dice_of(play, fighter)
    theft, now = fighter.status("theft"), play.fight.round
    if not theft or min(theft.rounds, default=now) > now:
        return dice
    kept = [status for status in fighter.statuses if status != theft]
    if later := tuple(number for number in theft.rounds if number > now):
        kept.append(theft.but(rounds=later))
    play.change(fighter, statuses=tuple(kept))
    if stolen := [die.name for die in dice if die.id in theft.dice]:
        play.tell("trepet-robbed", who=fighter, dice=joined(*stolen))
    return [die for die in dice if die.id not in theft.dice]


def need_whole_turn(fighter: Fighter) -> None:
    if fighter.bout.acted:
        raise Refusal("trepet-turn-begun").waivable("budget")


def give_up_turn(play: GamePlay, fighter: Fighter) -> None:
    """A turn given to something else leaves no dice to save."""
    change_bout(play, fighter, pool=())
    turns.end_turn(play)


def _has_turns(sight: GameSight, name: str) -> bool:
    return name in sight.fight.order and sight.creature(name).life != "dead"


def _drop_defence(play: GamePlay, starter: Fighter) -> None:
    if play.options.lasting_defence:
        return
    for bearer in play.combatants:
        # If the giver has no more turns, the layer falls as the bearer's own turn starts.
        kept = tuple(
            layer
            for layer in bearer.bout.defence
            if (layer.giver if _has_turns(play, layer.giver) else bearer.id) != starter.id
        )
        if kept != bearer.bout.defence and not bearer.status("rooting"):
            left = change_bout(play, bearer, defence=kept).defence
            play.tell("trepet-defence-fell", who=bearer, amount=bearer.defence - left)


def _wear_shields(play: GamePlay, is_due: Callable[[str], bool]) -> None:
    if barriers := play.fight.barriers:
        worn = [b.but(turns=b.turns - 1) if is_due(b.caster) else b for b in barriers]
        play.change_fight(barriers=tuple(barrier for barrier in worn if barrier.turns))
        for barrier in worn:
            if not barrier.turns:
                play.tell("trepet-shield-fell", cells=joined(*(cell.label for cell in barrier.cells)))


def _keep_formations(play: GamePlay, fighter: Fighter) -> None:
    if (upkeep := numbers.granted(play, fighter, "upkeep")).total:
        statuses.gain_defence(play, fighter, fighter, upkeep)
    if (renewal := numbers.granted(play, fighter, "renewal")).total:
        for part in body.body_of(play, fighter).parts:
            wounds.heal(play, fighter, part, renewal.total)
        if statuses.lacks_mana(play, fighter):
            statuses.gain_mana(play, fighter, renewal)
