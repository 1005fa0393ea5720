"""What happens by itself as fights, rounds and turns begin and end."""

from collections.abc import Callable

from rules.core import turns
from rules.core.phrases import Refusal, Sum, joined, say
from rules.core.world import Answer, Question
from rules.trepet import body, formations, ground, numbers, pool, statuses, wounds
from rules.trepet.book import Act, View, change_bout
from rules.trepet.state import Bout, Fighter

GETTING_UP = 2
#: A round is ten seconds, and a mage regains 2 МЭ a minute.
_ROUNDS_PER_MANA = 3


def roll_initiative(play: Act, fighter: Fighter) -> tuple[int, ...]:
    faces = [play.roll(6) for _ in pool.personal_dice(play, fighter)]
    score = Sum(terms=tuple(term for face in faces for term in Sum.of(face).terms))
    play.tell("trepet-initiative", who=fighter, score=score)
    return score.total, int(fighter.hero)


def start_round(play: Act) -> None:
    formations.note_positions(play)
    for fighter in play.combatants:
        if fighter.waiting == "next" and fighter.awake:
            put_off(play, play.change(fighter, waiting="never"))


def put_off(play: Act, fighter: Fighter) -> None:
    """Move a turn to the end of the round. Those who wait keep their order."""
    fight = play.fight
    waited = (*fight.waited, fighter.id)
    queue = sorted({*fight.queue, fighter.id}, key=lambda name: (name in waited, fight.order.index(name)))
    play.change_fight(queue=tuple(queue), waited=waited)
    play.tell("trepet-waits", who=fighter)


def end_round(play: Act) -> None:
    _wear_shields(play, lambda caster: not _has_turns(play, caster))
    for fighter in play.combatants:
        if fighter.bout.pool or fighter.bout.speared:
            change_bout(play, fighter, pool=(), speared=False)
        if play.fight.round % _ROUNDS_PER_MANA == 0 and statuses.lacks_mana(play, fighter):
            statuses.gain_mana(play, fighter, Sum.of(1))


def offer_turn(play: Act, fighter: Fighter) -> None:
    """Roll at once, unless the fighter wants to be asked about waiting and there is someone to wait for."""
    if fighter.waiting == "ask" and fighter.awake and any(play.creature(n).awake for n in play.fight.queue):
        answers = tuple(
            Answer(value=value, label=say(f"trepet-opening-{value}")) for value in ("roll", "wait")
        )
        prompt = say("trepet-ask-opening", who=fighter.name)
        play.ask(Question(kind="opening", creature=fighter.id, prompt=prompt, answers=answers))
    else:
        start_turn(play, fighter)


def answer_opening(play: Act, fighter: Fighter, value: str) -> None:
    with play.secretly(fighter.hidden):
        if value == "wait":
            put_off(play, fighter)
            turns.next_turn(play)
        else:
            start_turn(play, fighter)


def start_turn(play: Act, fighter: Fighter) -> None:
    with play.secretly(False):
        _drop_defence(play, fighter)
        _wear_shields(play, lambda caster: caster == fighter.id)
    statuses.count_down(play, fighter, "start")
    fighter = play.fresh(fighter)
    if not fighter.awake:
        return
    _keep_formations(play, fighter)
    fighter = change_bout(play, fighter, pool=(), acted=False, moved=False)
    if fallen := fighter.status("knockdown"):
        play.change(fighter, statuses=tuple(status for status in fighter.statuses if status != fallen))
        fighter = change_bout(play, fighter, mp_spent=GETTING_UP)
        play.tell("trepet-gets-up", who=fighter, cost=GETTING_UP)
    dice = pool.dice_of(play, fighter)
    if theft := fighter.status("theft"):
        play.change(fighter, statuses=tuple(status for status in fighter.statuses if status != theft))
        play.tell("trepet-robbed", who=fighter, dice=joined(*(d.short for d in dice if d.id in theft.dice)))
        dice = [die for die in dice if die.id not in theft.dice]
    pool.add_to_pool(play, fighter, dice)


def end_turn(play: Act, fighter: Fighter) -> None:
    saved = [rolled for rolled in pool.hand(play, fighter) if rolled.ready]
    if len(saved) > 1 and any(ally.id in play.fight.queue for ally in ground.allies(play, fighter)):
        play.tell("trepet-saved", who=fighter, dice=joined(*(rolled.die.short for rolled in saved)))
    change_bout(
        play, fighter, mp_spent=0, personal_rerolls=0, item_rerolls=0, provoked=(), run=0, charging=False
    )
    statuses.count_down(play, fighter, "end")


def need_whole_turn(fighter: Fighter) -> None:
    if fighter.bout.acted:
        raise Refusal("trepet-turn-begun")


def give_up_turn(play: Act, fighter: Fighter) -> None:
    """A turn given to something else leaves no dice to save."""
    change_bout(play, fighter, pool=())
    turns.end_turn(play)


def is_fighting(sight: View, fighter: Fighter) -> bool:
    return sight.in_fight and fighter.id in sight.fight.order


def leave_fight(play: Act, fighter: Fighter) -> None:
    kept = tuple(status for status in fighter.statuses if play.book.effects[status.key].kind == "blessing")
    play.change(fighter, bout=Bout(), statuses=kept)


def _has_turns(sight: View, name: str) -> bool:
    return name in sight.fight.order and sight.creature(name).life != "dead"


def _drop_defence(play: Act, starter: Fighter) -> None:
    if play.options.lasting_defence:
        return
    for bearer in play.combatants:
        # What a giver who has no more turns gave falls on the bearer's own turn.
        kept = tuple(
            layer
            for layer in bearer.bout.defence
            if (layer.giver if _has_turns(play, layer.giver) else bearer.id) != starter.id
        )
        if kept != bearer.bout.defence and not bearer.status("rooting"):
            left = change_bout(play, bearer, defence=kept).defence
            play.tell("trepet-defence-fell", who=bearer, amount=bearer.defence - left)


def _wear_shields(play: Act, is_due: Callable[[str], bool]) -> None:
    if barriers := play.fight.barriers:
        worn = [b.but(turns=b.turns - 1) if is_due(b.caster) else b for b in barriers]
        play.change_fight(barriers=tuple(barrier for barrier in worn if barrier.turns))
        for barrier in worn:
            if not barrier.turns:
                play.tell("trepet-shield-fell", cells=joined(*(cell.label for cell in barrier.cells)))


def _keep_formations(play: Act, fighter: Fighter) -> None:
    if (upkeep := numbers.granted(play, fighter, "upkeep")).total:
        statuses.gain_defence(play, fighter, fighter, upkeep)
    if (renewal := numbers.granted(play, fighter, "renewal")).total:
        for part in body.body_of(play, fighter).parts:
            wounds.heal(play, fighter, part, renewal.total)
        if statuses.lacks_mana(play, fighter):
            statuses.gain_mana(play, fighter, renewal)
