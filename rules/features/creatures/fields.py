"""The GM changes a value on a sheet."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from pydantic import Field as Described

from rules.engine.action import GmAction
from rules.engine.display import sheet
from rules.engine.language.fractions import read_fraction, refuse_ambiguous
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import UNTOLD, Refusal, Text, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.scene.placement import is_name_taken
from rules.engine.sight import AnySight
from rules.engine.state.items import MOST_MONEY
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step, Steps
from rules.engine.steps.prompts import which_creature
from rules.features.creatures import pinned_fields

_LARGEST = 9_999_999
_LARGEST_SHIFT = 9999
_SHIFTS = ("-5", "-3", "-1", "+1", "+3", "+5")


def read_amount(typed: str | int, field: Value) -> tuple[Fraction, bool]:
    """The number, and whether it is a change (`+2`, `-2`) and not a new value (`2`, `=-2`)."""
    if isinstance(typed, int):
        return Fraction(typed), False
    text = fold(typed)
    number = read_fraction(text.removeprefix("="))
    if number is None or abs(number) > _LARGEST:
        raise Refusal("number-needed", field=field, text=typed[:20])
    return number, text.startswith(("+", "-"))


def read_number(typed: str | int, field: Value) -> tuple[int, bool]:
    """As `read_amount`, for a field that holds no fraction."""
    number, relative = read_amount(typed, field)
    refuse_ambiguous(str(typed).removeprefix("="))
    if number.denominator != 1:
        raise Refusal("whole-number-needed", text=str(typed)[:20])
    return int(number), relative


class Set(GmAction):
    """Change a field of a creature's sheet, or pin a derived number until the value "auto" releases it."""

    type: Literal["set"] = "set"
    creature: str
    field: str = Described(description="A key that the action's second step offers for this creature.")
    value: str | int = Described(
        description='A value overrules; "+2" and "-2" go through the rules; "=-2" sets −2.'
    )

    label = "action-set"
    icon = "pencil"
    drawer = "sheet"
    subject = "creature"
    commands = ("set",)

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight)))
        derived = sight.hooks(Referee).derived(sight, creature)
        fields = [*fields_of(sight, creature), *derived]
        options = [Option(f.key, f.label, creature.guard(f.value), names=(f.key, *f.names)) for f in fields]
        field = _field(fields, (yield Step("field", say("ask-field"), options)))
        prompt = say("ask-value", field=field.label, now=creature.guard(field.value, UNTOLD))
        if field in derived:
            yield pinned_fields.ask(creature, field)
        elif field.choices:
            yield Step("value", prompt, field.choices)
        else:
            shifts = () if field.key == "name" else _SHIFTS
            yield Step("value", prompt, [Option(shift, shift.replace("-", "−")) for shift in shifts], "text")

    def perform(self, play: AnyPlay) -> None:
        creature = play.known().creature(self.creature)
        own = fields_of(play, creature)
        if all(field.key != self.field for field in own):
            derived = _field([*own, *play.hooks(Referee).derived(play, creature)], self.field)
            number = None if pinned_fields.is_auto(self.value) else read_number(self.value, derived.label)
            pinned_fields.pin(play, creature, derived, number)
            return
        field = _field(own, self.field)
        first = len(play.events)
        with play.secretly(creature.hidden):
            self._change(play, creature, field)
            after = _field(fields_of(play, play.fresh(creature)), self.field).value
            change: Value = say("field-change", field=field.label, before=field.value, after=after)
            if not field.public:
                change = creature.guard(change, say("field-changed", field=field.label))
            play.tell("field-set", who=creature.name, change=change)
        # The change itself comes before whatever followed from it.
        play.events.insert(first, play.events.pop())

    def _change(self, play: AnyPlay, creature: Creature, field: sheet.Field) -> None:
        if field.key == "name":
            name = Text.of(clean_name(str(self.value)))
            if is_name_taken(name, [other for other in play.known().creatures if other != creature]):
                raise Refusal("name-taken", name=name)
            play.change(creature, name=name)
        elif field.choices:
            if self.value not in (choice.value for choice in field.choices):
                raise Refusal(
                    "choice-needed", field=field.label, choices=joined(*(c.label for c in field.choices))
                )
            if field.key == "side":
                play.change(creature, side=self.value)
            else:
                play.ruleset.set_field(play, creature, field.key, self.value)
        else:
            number, relative = read_number(self.value, field.label)
            if relative and field.key == "money":
                number += creature.money
            elif relative:
                if abs(number) > _LARGEST_SHIFT:
                    limits = {"least": -_LARGEST_SHIFT, "most": _LARGEST_SHIFT}
                    raise Refusal("number-outside", field=field.label, **limits)
                play.ruleset.shift_field(play, creature, field.key, number)
                return
            if not field.minimum <= number <= field.maximum:
                most = creature.guard(field.maximum, "…")
                raise Refusal("number-outside", field=field.label, least=field.minimum, most=most)
            if field.key == "money":
                play.change(creature, money=number)
            else:
                play.ruleset.set_field(play, creature, field.key, number)


def fields_of(sight: AnySight, creature: Creature) -> list[sheet.Field]:
    fields = [
        *sight.ruleset.fields(sight, creature),
        sheet.Field("money", say("field-money"), creature.money, ("монеты", "coins"), maximum=MOST_MONEY),
        sheet.Field("name", say("field-name"), creature.name, public=True),
    ]
    if not creature.hero:
        sides = [Option(side, say(f"side-{side}"), names=(side,)) for side in ("party", "enemy")]
        fields.append(
            sheet.Field("side", say("field-side"), say(f"side-{creature.side}"), choices=sides, public=True)
        )
    return fields


def _field(fields: Sequence[sheet.Field], key: str) -> sheet.Field:
    for field in fields:
        if field.key == key:
            return field
    raise Refusal("field-unknown", text=key[:40], fields=joined(*(field.key for field in fields)))
