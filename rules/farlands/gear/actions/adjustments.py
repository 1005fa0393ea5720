"""The GM changes the numbers of one item."""

from functools import partial

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.fractions import show_fraction
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Text, Value, dotted, joined, say
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, creature_option
from rules.farlands.character.targets import in_plain_view
from rules.farlands.display import item_labels
from rules.farlands.gear import hands, item_fields
from rules.farlands.gear.belongings import ask_item
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew import lookups
from rules.farlands.state import GamePlay, GameSight

_NAME, _ARMS = "name", "proficiency"


class EditItem(GmAction, type="item"):
    """Rename one item or change one of its numbers. A count of 0 takes it away."""

    creature: str
    item: str
    field: str = Field(
        description=f"One of {', '.join((*item_fields.NUMBERS, _NAME, _ARMS))}. 0 dice are 1 + Build."
    )
    value: int | str = Field(description='A new value, or a change such as "+1". A weight may be "1.5".')

    icon = "wrench"
    commands = ("item",)

    def steps(self, sight: GameSight) -> Steps:
        known = [c for c in in_plain_view(sight) if c.items]
        if not known:
            raise Irrelevant("farlands-item-unknown")
        options = [creature_option(c) for c in known]
        others = (c for c in sight.creatures if c.items and c not in known)
        options += [creature_option(c, "", say("secret-in-public")) for c in others]
        fighter = sight.creature((yield Step("creature", say("ask-whose-item"), options)))
        item = yield from ask_item(self, fighter, fighter.items, partial(item_labels.describe, sight.book))
        values = {key: show_fraction(item_fields.value_of(item, key)) for key in item_fields.numbers_of(item)}
        keys = (*values, _NAME, _ARMS) if item.weapon else (*values, _NAME)
        fields = [Option(key, item_fields.label(key), values.get(key, ""), names=(key,)) for key in keys]
        key = yield Step("field", say("ask-field"), fields)
        changed, value = yield from _ask_value(sight, item, key)

        def change(play: GamePlay) -> None:
            hands.update(play, fighter, item_fields.for_the_while(item, changed, key))
            field = joined(item_fields.label(key), value, separator=" ")
            left = item_labels.describe(play.book, changed) if changed.count else ""
            what = dotted(item.name, field, left)
            play.tell("farlands-item-changed", who=fighter, change=fighter.guard(what, say("something")))

        return change


def _ask_value(sight: GameSight, item: Gear, key: str) -> Asking[tuple[Gear, Value]]:
    """The item with a new value in this field, and that value in words."""
    label = item_fields.label(key)
    if key == _ARMS and item.weapon:
        names = lookups.proficiencies(sight)
        kind = yield Step("value", label, [Option(*pair) for pair in names.items()])
        return item.but(weapon=item.weapon.but(proficiency=kind)), names[kind]
    if key == _NAME:
        name = str((yield Step("value", label, accepts="text")))
        return item.but(name=Text.of(clean_name(name))), name
    usual = [Option(str(n), str(n)) for n in item_fields.limits(item, key).usual]
    note = say(f"farlands-item-field-{key}-about") if key in ("dice", "magic", "count") else ""
    typed = yield Step("value", joined(label, note, separator=": "), usual, "text", takes_rest=True)
    return item_fields.tuned(item, key, *item_fields.read(key, typed)), str(typed)
