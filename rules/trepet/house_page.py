"""The GM's own rules: the numbers left open by the book, and the traits and recipes made up in play."""

from typing import Literal

from pydantic import Field

from rules.core.actions.fields import read_number
from rules.core.choices import Irrelevant, Option, Step
from rules.core.pages import Blank, Block, Button, Page, Row
from rules.core.phrases import Refusal, Text, Value, joined, say
from rules.core.world import Record
from rules.trepet import house
from rules.trepet.book import Act, View
from rules.trepet.crafting import bench
from rules.trepet.crafting.skill import OwnRecipe
from rules.trepet.guided import Deed, GmGuided, GmSecret
from rules.trepet.origin import library
from rules.trepet.origin.library import OwnTrait
from rules.trepet.planning import Asking

_MOST = 100


def _numbers(sight: View) -> dict[str, tuple[Value, int]]:
    book = sight.book
    prices = {f"price.{way}": (say(f"trepet-buy-{way}"), house.price(sight, way)) for way in book.prices}
    return {
        **prices,
        **{
            f"{key}.{state}": (joined(routine.name, book.states[state].name, separator=" · "), amount)
            for key, routine in book.routines.items()
            for state, amount in house.points(sight, key).items()
        },
    }


class Tune(GmGuided):
    """Change a price in ОО, or the points that a routine adds to a state."""

    type: Literal["house_rule"] = "house_rule"
    number: str = Field(description="Such as `price.trait` or `sleep.fatigue`.")
    value: str | int

    label = "trepet-action-house-rule"
    icon = "sliders-horizontal"
    shelf = "table"

    @classmethod
    def plan(cls, sight: View) -> Asking[Deed]:
        numbers = _numbers(sight)
        key = yield Step(
            "number", say("ask-field"), [Option(k, label, now) for k, (label, now) in numbers.items()]
        )
        label, least = numbers[key][0], 0 if key.startswith("price.") else -_MOST
        value, _ = read_number((yield Step("value", label, accepts="text")), label)
        if not least <= value <= _MOST:
            raise Refusal("number-outside", field=label, least=least, most=_MOST)

        def deed(play: Act) -> None:
            rules = house.of(play)
            play.keep(rules.but(numbers={**rules.numbers, key: value}))
            play.tell("option-set", option=label, value=value)

        return deed


def _own(sight: View) -> dict[str, tuple[Record, Text, Value]]:
    found: list[tuple[Record, Text, Value]] = [
        (r, r.trait.name, library.summary(sight, r.trait)) for r in sight.records(OwnTrait)
    ]
    found += [(r, r.recipe.name, bench.needs(sight, r.recipe)) for r in sight.records(OwnRecipe)]
    return {entry[0].id: entry for entry in sorted(found, key=lambda entry: entry[1].ru)}


class Forget(GmSecret):
    """Strike out a trait or a recipe of the GM's own. Whoever has the trait keeps it."""

    type: Literal["forget"] = "forget"
    entry: str

    label = "trepet-remove"
    icon = "trash-2"
    shelf = "table"

    @classmethod
    def plan(cls, sight: View) -> Asking[Deed]:
        if not (own := _own(sight)):
            raise Irrelevant("nothing-to-choose")
        record, name, _ = own[
            (yield Step("entry", say("trepet-remove"), [Option(k, e[1], e[2]) for k, e in own.items()]))
        ]

        def deed(play: Act) -> None:
            play.discard(record)
            with play.secretly():
                play.tell("trepet-entry-removed", name=name)

        return deed


def page(sight: View, part: str = "") -> Page | None:
    if part in ("prices", "routines"):
        blanks = [
            Blank(label, {"type": "house_rule", "number": key}, str(now))
            for key, (label, now) in _numbers(sight).items()
            if key.startswith("price.") == (part == "prices")
        ]
        return Page(say(f"trepet-house-{part}"), [Block(parts=blanks)])
    if part:
        return None
    blocks = [
        Block(parts=[Row(say(f"trepet-house-{key}"), page=f"house/{key}") for key in ("prices", "routines")])
    ]
    for kind, title, action in ((OwnRecipe, "recipes", "recipe"), (OwnTrait, "traits", "trait")):
        rows = [
            Row(name, note=note, buttons=[Button(say("trepet-remove"), {"type": "forget", "entry": key})])
            for key, (record, name, note) in _own(sight).items()
            if isinstance(record, kind)
        ]
        blocks.append(
            Block(
                say(f"trepet-house-{title}"),
                rows,
                buttons=[Button(say(f"trepet-action-{action}"), {"type": action})],
            )
        )
    return Page(say("trepet-page-house"), blocks)
