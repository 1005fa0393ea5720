"""The GM changes a value on a sheet, or pins a derived number."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.display import sheet
from rules.engine.language.fractions import read_number
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import UNTOLD, Refusal, Text, joined, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.items import MOST_MONEY
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import which_creature
from rules.features.creatures.naming import rename

_LARGEST_SHIFT = 9999
_AUTO = ("auto", "авто")


def _shifts(*amounts: int) -> list[Option]:
    return [Option(f"{amount:+}", f"{amount:+}".replace("-", "−")) for amount in amounts]


class Set(GmAction, type="set"):
    """Change a field of a creature's sheet, or pin a derived number until the value "auto" releases it."""

    creature: str
    field: str = Field(description="A key that the action's second step offers for this creature.")
    value: str | int = Field(
        description='A value overrules; "+2" and "-2" go through the rules; "=-2" sets −2.'
    )

    icon = "pencil"
    drawer = "sheet"
    subject = "creature"
    commands = ("set",)
    listed = Ranks(gm_everyday=70)

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, say("ask-at-whom"))))
        own = {field.key: field for field in fields_of(sight, creature)}
        unknown = None
        if self.is_request and self.field in own:
            fields = [own[self.field]]
        else:
            fields = [*own.values(), *sight.hooks(Referee).pinnable_fields(sight, creature)]
            if self.is_request:
                keys = joined(*(field.key for field in fields))
                unknown = Refusal("field-unknown", text=self.field[:40], fields=keys)
        groups = {f.key: f.group if f.key in own else "derived" for f in fields}
        fields.sort(key=lambda f: (get_args(sheet.FieldGroup).index(groups[f.key]), f.key != "money"))
        options = [
            Option(
                f.key,
                f.label,
                creature.guard(f.value),
                (f.key, *f.names),
                group=say(f"field-group-{groups[f.key]}"),
            )
            for f in fields
        ]
        field = _with_key(fields, (yield Step("field", say("ask-field"), options, if_unlisted=unknown)))
        now = creature.guard(field.value, UNTOLD)
        if field.key not in own:
            release = [Option(_AUTO[0], say("pin-auto"), names=_AUTO)] if field.key in creature.pins else []
            prompt, options = say("ask-pin", field=field.label, now=now), release + _shifts(-2, -1, 1, 2)
            return partial(_pin, creature, field.key, (yield Step("value", prompt, options, "text")))
        prompt = say("ask-value", field=field.label, now=now)
        if field.choices:
            labels = joined(*(choice.label for choice in field.choices))
            unknown = Refusal("choice-needed", field=field.label, choices=labels)
            value = yield Step("value", prompt, field.choices, if_unlisted=unknown)
        else:
            shifts = [] if field.key == "name" else _shifts(-5, -3, -1, 1, 3, 5)
            value = yield Step("value", prompt, shifts, "text")
        return partial(_set, creature, field, value)


def _set(creature: Creature, field: sheet.SheetField, value: str | int, play: AnyPlay) -> None:
    creature, key, first = play.fresh(creature), field.key, len(play.events)
    if not play.viewer.knows_secrets:
        # What the steps could not see may bear on the field's value and its limits.
        field = _with_key(fields_of(play, creature), key)
    with play.secretly(creature.hidden):
        if key == "name":
            rename(play, creature, Text.of(clean_name(str(value))))
        elif key == "side":
            play.change(creature, side=value)
        elif field.choices:
            play.ruleset.set_field(play, creature, key, value)
        else:
            _set_number(play, creature, field, value)
        after = _with_key(fields_of(play, play.fresh(creature)), key).value
        change = field.changed_to(after)
        if not field.public:
            change = creature.guard(change, say("field-changed", field=field.label))
        play.tell("field-set", who=creature.name, change=change)
    # The change itself comes before whatever followed from it.
    play.events.insert(first, play.events.pop())


def _set_number(play: AnyPlay, creature: Creature, field: sheet.SheetField, typed: str | int) -> None:
    number, relative = read_number(typed, field.label)
    if relative and field.key == "money":
        number += creature.money
    elif relative:
        if abs(number) > _LARGEST_SHIFT:
            raise Refusal("number-outside", field=field.label, least=-_LARGEST_SHIFT, most=_LARGEST_SHIFT)
        play.ruleset.shift_field(play, creature, field.key, number)
        return
    if not field.minimum <= number <= field.maximum:
        most = creature.guard(field.maximum, "…")
        raise Refusal("number-outside", field=field.label, least=field.minimum, most=most)
    if field.key == "money":
        play.change(creature, money=number)
    else:
        play.ruleset.set_field(play, creature, field.key, number)


def _pin(creature: Creature, key: str, typed: str | int, play: AnyPlay) -> None:
    referee, first = play.hooks(Referee), len(play.events)
    field = _with_key(referee.pinnable_fields(play, play.fresh(creature)), key)
    pins = {other: value for other, value in creature.pins.items() if other != key}
    if fold(str(typed)) not in _AUTO:
        number, relative = read_number(typed, field.label)
        pins[key] = number + int(str(field.value)) if relative else number
        if not field.minimum <= pins[key] <= field.maximum:
            raise Refusal("number-outside", field=field.label, least=field.minimum, most=field.maximum)
    elif key not in creature.pins:
        raise Refusal("not-pinned", field=field.label)
    with play.secretly(creature.hidden):
        referee.repin(play, play.fresh(creature), pins)
        after = _with_key(referee.pinnable_fields(play, play.fresh(creature)), key).value
        change = field.changed_to(after)
        code = "pin-set" if key in pins else "pin-released"
        play.tell(code, who=creature, change=creature.guard(change, field.label))
    play.events.insert(first, play.events.pop())


def _with_key(fields: Sequence[sheet.SheetField], key: str) -> sheet.SheetField:
    return next(field for field in fields if field.key == key)


def fields_of(sight: AnySight, creature: Creature) -> list[sheet.SheetField]:
    """The game's fields, and those that a creature has in every game."""
    fields = [
        *sight.ruleset.fields(sight, creature),
        sheet.SheetField(
            "money", say("field-money"), creature.money, ("монеты", "coins"), maximum=MOST_MONEY
        ),
        sheet.SheetField("name", say("field-name"), creature.name, public=True),
    ]
    if not creature.hero:
        sides = [Option(side, say(f"side-{side}"), names=(side,)) for side in ("party", "enemy")]
        fields.append(
            sheet.SheetField(
                "side", say("field-side"), say(f"side-{creature.side}"), choices=sides, public=True
            )
        )
    return fields
