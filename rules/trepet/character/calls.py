"""The GM offers a creature some actions, each with its dice, and its player picks one by button."""

import re
from collections.abc import Iterator
from itertools import product

from rules.engine.language.names import clean_name, meant
from rules.engine.language.phrases import Refusal, dotted, joined, say
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Answer, Question
from rules.engine.steps.choices import insist
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import checks
from rules.trepet.character.checks import NamedDie
from rules.trepet.character.conditions import need_able
from rules.trepet.gear import containers
from rules.trepet.state import Fighter
from rules.trepet.survival import will

MOST_ACTIONS = 8
_PASS = "no"
_MOST_PIECES = 3
#: By the number of question marks: the best Качество of an item that was not made for the job.
_MISUSES = {1: 3, 2: 1}


class Offered(Frozen):
    label: str = ""
    #: The dice's ids, joined by `+`. An action with none needs no roll.
    dice: str = ""
    #: The action costs Стресс and Усталость.
    taxing: bool = False
    #: How badly the items suit the action: 0, or a key of `_MISUSES`.
    misuse: int = 0


class Call(Frozen):
    actions: tuple[Offered, ...]


def read(sight: GameSight, fighter: Fighter, typed: str) -> Call:
    """Read lines such as «Осмотреть: М / линза», «Перелезть: Ф+М!», «Взломать: меч?» and «Уйти»."""
    lines = [line.strip() for line in re.split(r"[\n;]", typed) if line.strip()]
    actions: list[Offered] = []
    for line in lines:
        bare = line.rstrip("!? ")
        marks = line.removeprefix(bare)
        label, colon, dice = bare.rpartition(":")
        try:
            ways = list(_ways(sight, fighter, dice)) if dice.strip() else [""]
        except Refusal:
            if colon or not lines[1:]:
                raise
            label, ways = line.rstrip("! "), [""]
        name = clean_name(label) if label.strip() or ways == [""] else ""
        misuse = min(marks.count("?"), max(_MISUSES))
        actions += [Offered(label=name, dice=way, taxing="!" in marks, misuse=misuse) for way in ways]
    if not 1 <= len(actions) <= MOST_ACTIONS:
        raise Refusal("trepet-call-size", most=MOST_ACTIONS)
    return Call(actions=tuple(actions))


def _ways(sight: GameSight, fighter: Fighter, typed: str) -> Iterator[str]:
    """A stand-in that this creature lacks is left out, so that one call serves the whole party."""
    known, slots = _dice(sight, fighter), []
    carried = (item for creature in sight.creatures for item in containers.known_items(sight, creature))
    anyones = [(item, (item.name.ru, item.name.en)) for item in (*sight.ruleset.items.values(), *carried)]
    for slot in filter(str.strip, typed.split("+")):
        usual, *others = slot.split("/")[:_MOST_PIECES]
        choices = [checks.read(usual, known)]
        for other in filter(str.strip, others):
            try:
                choices.append(checks.read(other, known))
            except Refusal:
                if not meant(other, anyones):
                    raise
        slots.append(choices)
    # Refuses too many dice before their stand-ins multiply.
    checks.read("+".join(die.id for slot in slots for die in slot[0]), known)
    for way in product(*slots):
        yield "+".join(die.id for dice in way for die in dice)


def _dice(sight: GameSight, fighter: Fighter) -> list[NamedDie]:
    """The whole table reads a call, so it names no secret item."""
    dice, is_open = checks.dice_of(sight, fighter), fighter.side == "party"
    return [d for d in dice if not d.item or d.item.place == "held" or (is_open and not d.item.is_concealed)]


def _as_used(action: Offered, dice: list[NamedDie]) -> list[NamedDie]:
    return checks.with_quality(dice, _MISUSES[action.misuse]) if action.misuse else dice


def ask(play: GamePlay, fighter: Fighter, call: Call) -> None:
    known, answers = _dice(play, fighter), []
    for number, action in enumerate(call.actions):
        dice = _as_used(action, checks.read(action.dice, known)) if action.dice else []
        roll = (checks.spelt(dice), checks.odds(fighter, dice)) if dice else ()
        label = dotted(action.label, *roll, say("trepet-taxing") if action.taxing else "")
        answers.append(Answer(value=str(number), label=label))
    play.tell("trepet-called", who=fighter, actions=joined(*(a.label for a in answers), separator="; "))
    play.withdraw(*(q for q in play.scene.questions if q.kind == "call" and q.creature == fighter.id))
    play.ask(
        Question(
            kind="call",
            data=call.model_dump(mode="json"),
            creature=fighter.id,
            blocking=False,
            prompt=say("trepet-ask-call", who=fighter.name),
            answers=(*answers, Answer(value=_PASS, label=say("trepet-call-pass"))),
        )
    )


def settle(play: GamePlay) -> None:
    """Withdraw the calls to creatures that have fainted."""
    called = (question for question in play.scene.questions if question.kind == "call")
    play.withdraw(*(q for q in called if (fighter := play.find(q.creature)) and not fighter.awake))


def answer(play: GamePlay, fighter: Fighter, call: Call, value: str) -> None:
    if value == _PASS:
        play.tell("trepet-call-passed", who=fighter)
        return
    need_able(play, fighter)
    action = call.actions[int(value)]
    if action.label:
        play.tell("trepet-call-chosen", who=fighter, action=action.label)
    known = {die.id: die for die in checks.dice_of(play, fighter)}
    dice = []
    for name in filter(None, action.dice.split("+")):
        if name not in known:
            raise Refusal("trepet-call-die-gone")
        insist(checks.hindrance(play, fighter, known[name]))
        dice.append(known[name])
    if dice:
        checks.roll(play, fighter, _as_used(action, dice), called=True)
    if action.taxing:
        will.strain(play, fighter, "ordeal")
    play.use_permit(fighter)
