"""The part of `/set` that pins and releases a derived number."""

from functools import partial

from rules.engine.action import Steps
from rules.engine.display.sheet import Field
from rules.engine.language.fractions import read_number
from rules.engine.language.names import fold
from rules.engine.language.phrases import UNTOLD, Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step

_AUTO = ("auto", "авто")


def ask(creature: Creature, field: Field) -> Steps:
    options = [Option(_AUTO[0], say("pin-auto"), names=_AUTO)] if field.key in creature.pins else []
    options += [Option(shift, shift.replace("-", "−")) for shift in ("-2", "-1", "+1", "+2")]
    prompt = say("ask-pin", field=field.label, now=creature.guard(field.value, UNTOLD))
    typed = yield Step("value", prompt, options, "text")
    if fold(str(typed)) not in _AUTO:
        return partial(_pin, creature, field.key, read_number(typed, field.label))
    if field.key not in creature.pins:
        raise Refusal("not-pinned", field=field.label)
    return partial(_pin, creature, field.key, None)


def _derived(play: AnyPlay, creature: Creature, key: str) -> Field:
    return next(f for f in play.hooks(Referee).derived(play, play.fresh(creature)) if f.key == key)


def _pin(creature: Creature, key: str, number: tuple[int, bool] | None, play: AnyPlay) -> None:
    """`number` comes with whether it is a change from the present value. None releases the pin."""
    field, first = _derived(play, creature, key), len(play.events)
    pins = {other: value for other, value in creature.pins.items() if other != key}
    if number:
        amount, relative = number
        pins[key] = amount + int(str(field.value)) if relative else amount
        if not field.minimum <= pins[key] <= field.maximum:
            raise Refusal("number-outside", field=field.label, least=field.minimum, most=field.maximum)
    with play.secretly(creature.hidden):
        play.hooks(Referee).repin(play, play.fresh(creature), pins)
        after = _derived(play, creature, key)
        change = say("field-change", field=field.label, before=field.value, after=after.value)
        play.tell(
            "pin-set" if number else "pin-released", who=creature, change=creature.guard(change, field.label)
        )
    play.events.insert(first, play.events.pop())
