"""The personal zone: whoever leaves it gives its owner a fresh roll and one combination."""

from collections.abc import Sequence

from rules.engine.language.phrases import Value, dotted, say
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell, Facing
from rules.engine.state.world import Answer, Question
from rules.engine.steps.offers import answered
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.combat import ground, plans, pool, previews, resolution
from rules.trepet.combat.attempts import Arsenal, Attempt
from rules.trepet.state import Fighter, Throw

_PASS = "pass"


class Interruption(Frozen):
    """A move that waits for a reaction, and how far that reaction has got."""

    mover: str
    origin: Cell
    path: tuple[Cell, ...]
    facing: Facing | None = None
    throws: tuple[Throw, ...] = ()
    combination: str | None = None


def watchers(sight: GameSight, mover: Fighter) -> list[Fighter]:
    """The enemies who would react to the mover leaving their zones. The unseen provoke nobody."""
    enemies = () if mover.hidden else ground.enemies(sight, mover)
    able = (e for e in enemies if e.awake and e.id in sight.fight.order and e.id not in mover.bout.provoked)
    return [enemy for enemy in able if not body.banned(sight, enemy, "reactions")]


def is_leaving(zone: set[Cell], start: Cell, end: Cell) -> bool:
    return start in zone and end not in zone


def react(play: GamePlay, watcher: Fighter, move: Interruption) -> bool:
    """Follow the watcher's standing order. True if the move must now wait for an answer."""
    if watcher.zone_order == "never":
        return False
    mover = play.creature(move.mover)
    move = move.but(throws=pool.throw(play, watcher, pool.dice_of(play, watcher)))
    arsenal = Arsenal(play, watcher, pool.hand(play, watcher, move.throws), mover)
    play.tell("trepet-reacts", who=watcher, target=mover, dice=pool.shown(arsenal.hand))
    attempts = _possible(arsenal, mover)
    if watcher.zone_order != "ask":
        attempts = [attempt for attempt in attempts if attempt.has("damage")]
    if watcher.zone_order == "thrifty":
        attempts = [attempt for attempt in attempts if not attempt.has("mana")]
    if not attempts:
        play.tell("trepet-reaction-missed", who=watcher)
    elif watcher.zone_order != "ask":
        _hit(play, arsenal, previews.strongest(arsenal, attempts, mover), mover, None)
    else:
        answers = []
        for key in dict.fromkeys(attempt.combination.key for attempt in attempts):
            best = previews.strongest(arsenal, (a for a in attempts if a.combination.key == key), mover)
            hint = previews.outcome(arsenal, best, mover)
            answers.append(_answer(key, play.book.label(best.combination), hint))
        _ask(play, watcher, move, say("trepet-ask-reaction", who=watcher.name, target=mover.name), answers)
        return True
    return False


def answer(play: GamePlay, watcher: Fighter, move: Interruption, value: str) -> bool:
    """Go on from the chosen combination or place. True if there is another question."""
    mover = play.find(move.mover)
    if value != _PASS and mover and mover.alive and not mover.hidden and watcher.awake:
        arsenal = Arsenal(play, watcher, pool.hand(play, watcher, move.throws), mover)
        key, place = (move.combination, value) if move.combination else (value, None)
        if attempts := [attempt for attempt in _possible(arsenal, mover) if attempt.combination.key == key]:
            best = previews.strongest(arsenal, attempts, mover)
            places = previews.place_options(arsenal, best, mover) if best.has("damage") else []
            answers = [_answer(str(p.value), p.label, p.hint) for p in places if not p.refusal]
            if len(answers) > 1 and place not in [listed.value for listed in answers]:
                prompt = say("trepet-ask-place", who=mover.name)
                _ask(play, watcher, move.but(combination=key), prompt, answers)
                return True
            _hit(play, arsenal, best, mover, place if len(answers) > 1 else None)
            return False
    play.tell("trepet-reaction-passed", who=watcher)
    return False


def _possible(arsenal: Arsenal, mover: Fighter) -> list[Attempt]:
    hostile = filter(arsenal.is_hostile, arsenal.makeable())
    attempts = [a for combination in hostile for a in arsenal.attempts(combination)]
    able = [attempt for attempt in attempts if not arsenal.hindrance(attempt, mover)]
    return sorted(able, key=lambda attempt: -attempt.level("damage"))


def _hit(play: GamePlay, arsenal: Arsenal, attempt: Attempt, mover: Fighter, place: str | None) -> None:
    plan = answered(play, plans.details(arsenal, [attempt], mover), {"place": place})
    resolution.resolve(play, play.reveal(arsenal.actor), plan)


def _answer(value: str, label: Value, hint: Value) -> Answer:
    return Answer(value=value, label=dotted(label, hint))


def _ask(
    play: GamePlay, watcher: Fighter, move: Interruption, prompt: Value, answers: Sequence[Answer]
) -> None:
    data = move.model_dump(mode="json")
    choices = (*answers, Answer(value=_PASS, label=say("trepet-let-go")))
    play.ask(Question(kind="reaction", data=data, creature=watcher.id, prompt=prompt, answers=choices))
