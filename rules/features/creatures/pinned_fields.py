"""The part of `/set` that pins and releases a derived number."""

from rules.engine.display.sheet import Field
from rules.engine.language.names import fold
from rules.engine.language.phrases import UNTOLD, Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step

_AUTO = ("auto", "авто")


def is_auto(typed: str | int) -> bool:
    return fold(str(typed)) in _AUTO


def ask(creature: Creature, field: Field) -> Step:
    options = [Option(_AUTO[0], say("pin-auto"), names=_AUTO)] if field.key in creature.pins else []
    options += [Option(shift, shift.replace("-", "−")) for shift in ("-2", "-1", "+1", "+2")]
    return Step(
        "value", say("ask-pin", field=field.label, now=creature.guard(field.value, UNTOLD)), options, "text"
    )


def pin(play: AnyPlay, creature: Creature, field: Field, number: tuple[int, bool] | None) -> None:
    """`number` comes with whether it is a change from the present value. None releases the pin."""
    pins = {key: value for key, value in creature.pins.items() if key != field.key}
    if number:
        pins[field.key] = number[0] + number[1] * int(str(field.value))
        if not field.minimum <= pins[field.key] <= field.maximum:
            raise Refusal("number-outside", field=field.label, least=field.minimum, most=field.maximum)
    elif field.key not in creature.pins:
        raise Refusal("not-pinned", field=field.label)
    first, referee = len(play.events), play.hooks(Referee)
    with play.secretly(creature.hidden):
        referee.repin(play, creature, pins)
        after = next(each for each in referee.derived(play, play.fresh(creature)) if each.key == field.key)
        change = say("field-change", field=field.label, before=field.value, after=after.value)
        play.tell(
            "pin-set" if number else "pin-released", who=creature, change=creature.guard(change, field.label)
        )
    play.events.insert(first, play.events.pop())
