"""The GM names the currency and sets prices."""

import re
from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import MOST_MONEY
from rules.engine.steps.choices import Option, Step, Steps
from rules.features.creatures.actions import item_named, listed_items
from rules.features.creatures.fields import read_number
from rules.features.gear import market
from rules.features.gear.market import price_key, price_of, show_money

PRICES = range(MOST_MONEY + 1)
_MOST_PRICES = 1000


def read_within(typed: str | int, field: Value, now: int, limits: range) -> int:
    """A new value, or with a sign a change to the present one."""
    number, relative = read_number(typed.rstrip("% ") if isinstance(typed, str) else typed, field)
    if (number := number + now * relative) not in limits:
        raise Refusal("number-outside", field=field, least=limits[0], most=limits[-1])
    return number


class NameCurrency(GmAction):
    """Name the money."""

    type: Literal["currency"] = "currency"
    value: str = Field(description='"gp", "crown, crowns" or "крона, кроны, крон". Empty means coins.')

    label = "action-currency"
    icon = "coins"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("value", joined(say("currency"), say("currency-hint"), separator="\n"), accepts="text")

    def perform(self, play: AnyPlay) -> None:
        forms = [clean_name(form) for form in re.split("[,/]", self.value) if form.strip()]
        if len(forms) > 3:
            raise Refusal("currency-hint")
        currency = (*forms, *forms[-1:] * 2)[:3]
        if currency == market.of(play).currency:
            raise Refusal("nothing-changes")
        play.keep(market.of(play).but(currency=currency))
        with play.aloud():
            play.tell("currency-named", example=joined(*(show_money(play, n) for n in (1, 2, 5))))


class SetPrice(GmAction):
    """Set what one piece of an item is worth. Shops start from it, and pay a share of it."""

    type: Literal["price"] = "price"
    name: str = Field(description="A key of the game's list, or any other item's name.")
    value: str | int = Field(description="Empty goes back to the list's own price.")

    label = "action-price"
    icon = "tag"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        carried = {item.name.ru: item for c in sight.companions for item in c.items if not item.key}
        plain = [
            Option(name, item.name) for name, item in carried.items() if item.id not in sight.unknown_items
        ]
        item = item_named(
            sight, (yield Step("name", say("ask-item"), [*plain, *listed_items(sight)], "text", noun="item"))
        )
        now = show_money(sight, price_of(sight, item))
        yield Step("value", say("ask-price", item=item.name, now=now), accepts="text")

    def perform(self, play: AnyPlay) -> None:
        item, known = item_named(play, self.name), market.of(play)
        price = listed = play.ruleset.prices.get(item.key, 0)
        if str(self.value).strip():
            price = read_within(self.value, say("lot-price"), price_of(play, item), PRICES)
        prices = {**known.prices, price_key(item): price}
        if price == listed:
            del prices[price_key(item)]
        if prices == known.prices:
            raise Refusal("nothing-changes")
        if len(prices) > _MOST_PRICES:
            raise Refusal("too-many-prices", limit=_MOST_PRICES)
        play.keep(known.but(prices=prices))
        with play.secretly():
            play.tell("price-set", item=item.name, price=show_money(play, price))
