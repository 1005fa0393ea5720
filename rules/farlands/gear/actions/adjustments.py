"""The GM changes the numbers of one item."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.fractions import show_fraction
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Text, Value, joined, say
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.farlands.display import item_labels
from rules.farlands.gear import hands, item_fields
from rules.farlands.gear.belongings import owned, which_item
from rules.farlands.gear.items import Gear
from rules.farlands.homebrew import lookups
from rules.farlands.state import GamePlay, GameSight

_NAME, _ARMS = "name", "proficiency"


class EditItem(GmAction):
    """Rename one item or change one of its numbers. A count of 0 takes it away."""

    type: Literal["item"] = "item"
    creature: str
    item: str
    field: str = Field(
        description=f"One of {', '.join((*item_fields.NUMBERS, _NAME, _ARMS))}. 0 dice are 1 + Build."
    )
    value: int | str = Field(description='A new value, or a change such as "+1". A weight may be "1.5".')

    label = "farlands-action-item"
    icon = "wrench"
    commands = ("item",)

    def steps(self, sight: GameSight) -> Steps:
        # An enemy's belongings are not for the group to read.
        known = [c for c in sight.creatures if c.items and (c.side == "party" or sight.viewer.knows_secrets)]
        if not known:
            raise Irrelevant("farlands-item-unknown")
        secret = [c for c in sight.creatures if c.items and c not in known]
        options = [
            *map(creature_option, known),
            *(creature_option(c, "", say("secret-in-public")) for c in secret),
        ]
        fighter = sight.creature((yield Step("creature", say("ask-creature"), options)))
        item = owned(fighter, (yield which_item(fighter.items, partial(item_labels.describe, sight.book))))
        fields = [
            Option(key, item_fields.label(key), show_fraction(item_fields.value_of(item, key)), names=(key,))
            for key in item_fields.numbers_of(item)
        ]
        key = yield Step(
            "field",
            say("ask-field"),
            [
                *fields,
                *(
                    Option(key, item_fields.label(key), names=(key,))
                    for key in (_NAME, _ARMS)[: 2 if item.weapon else 1]
                ),
            ],
        )
        if key == _ARMS:
            yield Step(
                "value",
                item_fields.label(key),
                [Option(*pair) for pair in lookups.proficiencies(sight).items()],
            )
            return
        usual = [] if key == _NAME else [Option(str(n), str(n)) for n in item_fields.limits(item, key).usual]
        note = say(f"farlands-item-field-{key}-about") if key in ("dice", "magic", "count") else ""
        yield Step("value", joined(item_fields.label(key), note, separator=": "), usual, "text")

    def perform(self, play: GamePlay) -> None:
        fighter = play.known().creature(self.creature)
        item = owned(fighter, self.item)
        changed, value = self._changed(play, item)
        hands.update(play, fighter, changed)
        change = joined(item_fields.label(self.field), value, separator=" ")
        what = joined(
            item.name,
            change,
            item_labels.describe(play.book, changed) if changed.count else "",
            separator=" · ",
        )
        play.tell("farlands-item-changed", who=fighter, change=fighter.guard(what, say("something")))

    def _changed(self, sight: GameSight, item: Gear) -> tuple[Gear, Value]:
        """And the new value in words."""
        if self.field == _NAME:
            return item.but(name=Text.of(clean_name(str(self.value)))), str(self.value)
        if self.field != _ARMS:
            number, relative = item_fields.read(self.field, self.value)
            return item_fields.tuned(item, self.field, number, relative), str(self.value)
        name = lookups.proficiencies(sight).get(str(self.value))
        if name is None or item.weapon is None:
            raise Refusal("not-an-option")
        return item.but(weapon=item.weapon.but(proficiency=self.value)), name
