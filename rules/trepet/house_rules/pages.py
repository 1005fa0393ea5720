"""The numbers that the book leaves open, for the GM to change."""

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.display.pages import Block, BlockPart
from rules.engine.language.fractions import read_number
from rules.engine.language.phrases import Refusal, Value, dotted, say
from rules.engine.steps.choices import Option, Step
from rules.features.house_rules.hooks import HouseRuleHooks
from rules.features.house_rules.pages import number
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.house_rules import house_numbers

_MOST = 100


def _numbers(sight: GameSight) -> dict[str, tuple[Value, int]]:
    book = sight.book
    found: dict[str, tuple[Value, int]] = {}
    for way in book.prices:
        found[f"price.{way}"] = say(f"trepet-buy-{way}"), house_numbers.price(sight, way)
    for key, routine in book.routines.items():
        for state, amount in house_numbers.points(sight, key).items():
            found[f"{key}.{state}"] = dotted(routine.name, book.states[state].name), amount
    return found


class Tune(GmAction, type="house_rule"):
    """Change a price in ОО, or the points that a routine adds to a state."""

    number: str = Field(description="Such as `price.trait` or `sleep.fatigue`.")
    value: str | int

    icon = "sliders-horizontal"
    shelf = "table"
    menu = "page"
    preparation = "always"

    def steps(self, sight: GameSight) -> Steps:
        numbers = _numbers(sight)
        key = yield Step(
            "number", say("ask-field"), [Option(k, label, now) for k, (label, now) in numbers.items()]
        )
        label, least = numbers[key][0], 0 if key.startswith("price.") else -_MOST
        value, _ = read_number((yield Step("value", label, accepts="text")), label)
        if not least <= value <= _MOST:
            raise Refusal("number-outside", field=label, least=least, most=_MOST)

        def change(play: GamePlay) -> None:
            rules = house_numbers.of(play)
            play.keep(rules.but(numbers={**rules.numbers, key: value}))
            with play.aloud():
                play.tell("option-set", option=label, value=value)

        return change


class TrepetHouseRuleHooks(HouseRuleHooks):
    def house_numbers(self, sight: GameSight) -> list[Block]:

        book = sight.book
        parts: dict[str, list[BlockPart]] = {"prices": [], "routines": []}
        for key, (label, now) in _numbers(sight).items():
            table, _, name = key.partition(".")
            usual = book.prices[name] if table == "price" else book.routines[table].points[name]
            field = number(label, Tune.draft(number=key), now, usual)
            parts["prices" if table == "price" else "routines"].append(field)
        return [Block(say(f"trepet-house-{p}"), parts[p], say(f"trepet-house-{p}-why")) for p in parts]
