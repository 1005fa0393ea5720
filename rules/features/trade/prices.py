"""The GM names the currency and sets prices."""

import re
from functools import partial

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.gear import market
from rules.engine.gear.belongings import item_named
from rules.engine.gear.market import price_key, price_of, show_money
from rules.engine.language.fractions import read_number
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import MOST_MONEY
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.item_prompts import listed_items

PRICES = range(MOST_MONEY + 1)
_MOST_PRICES = 1000


def read_within(typed: str | int, field: Value, now: int, limits: range) -> int:
    """A new value, or with a sign a change to the present one."""
    number, relative = read_number(typed.rstrip("% ") if isinstance(typed, str) else typed, field)
    if relative:
        number += now
    if number not in limits:
        raise Refusal("number-outside", field=field, least=limits[0], most=limits[-1])
    return number


class NameCurrency(GmAction, type="currency"):
    """Name the money."""

    value: str = Field(description='"gp", "crown, crowns" or "крона, кроны, крон". Empty means coins.')

    icon = "coins"
    menu = "page"
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        prompt = joined(say("currency"), say("currency-hint"), separator="\n")
        typed = yield Step("value", prompt, accepts="text")
        forms = [clean_name(form) for form in re.split("[,/]", typed) if form.strip()]
        if len(forms) > 3:
            raise Refusal("currency-hint")
        while forms and len(forms) < 3:
            forms.append(forms[-1])
        if tuple(forms) == market.of(sight).currency:
            raise Refusal("nothing-changes")

        def change(play: AnyPlay) -> None:
            play.keep(market.of(play).but(currency=tuple(forms)))
            with play.aloud():
                play.tell("currency-named", example=joined(*(show_money(play, n) for n in (1, 2, 5))))

        return change


class SetPrice(GmAction, type="price"):
    """Set what one piece of an item is worth. Shops start from that price, and pay a share of it."""

    name: str = Field(description="A key of the game's list, or any other item's name.")
    value: str | int = Field(description="Empty goes back to the list's own price.")

    icon = "tag"
    menu = "page"

    def steps(self, sight: AnySight) -> Steps:
        carried = {item.name.ru: item for c in sight.companions for item in c.items if not item.key}
        plain = [Option(name, i.name) for name, i in carried.items() if i.id not in sight.unknown_items]
        options = [] if self.is_request else listed_items(sight, *plain)
        name = yield Step("name", say("ask-item"), options, "text", noun="item")
        item = item_named(sight, name)
        prompt = say("ask-price", item=item.name, now=show_money(sight, price_of(sight, item)))
        return partial(_set_price, name, (yield Step("value", prompt, accepts="text")))


def _set_price(name: str, typed: str | int, play: AnyPlay) -> None:
    item, known = item_named(play, name), market.of(play)
    price = listed = play.ruleset.prices.get(item.key, 0)
    if str(typed).strip():
        price = read_within(typed, say("lot-price"), price_of(play, item), PRICES)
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
