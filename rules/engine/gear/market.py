"""What the money is called, and what things cost."""

from collections.abc import Mapping

from pydantic import Field, field_validator

from rules.engine.language.names import fold
from rules.engine.language.phrases import Value, say
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.state.world import Record


class Market(Record):
    """The campaign's currency and prices. A game without this record has coins and its list's prices."""

    kind = "market"
    #: The currency's name after 1, 2 and 5. With none it is «монеты».
    currency: tuple[str, ...] = ()
    #: The GM's own prices for one piece, by `price_key`.
    prices: Mapping[str, int] = Field(default_factory=dict)

    @field_validator("prices")
    @classmethod
    def _fold_names(cls, prices: Mapping[str, int]) -> Mapping[str, int]:
        """A stored key may hold what `fold` ignores, such as an emoji's selector."""
        return {f"={fold(key[1:])}" if key.startswith("=") else key: price for key, price in prices.items()}


def of(sight: AnySight) -> Market:
    return sight.record(Market) or Market()


def show_money(sight: AnySight, amount: int) -> Value:
    market = sight.record(Market)
    if market is None or not market.currency:
        return say("money", amount=amount)
    one, few, many = market.currency
    return say("money-named", amount=amount, one=one, few=few, many=many)


def price_key(item: Item) -> str:
    """Plain items that share a name share a price."""
    return item.key or f"={fold(item.name.ru)}"


def price_of(sight: AnySight, item: Item) -> int:
    """The price of one piece, or 0 if the item has none."""
    market, listed = sight.record(Market), sight.ruleset.prices.get(item.key, 0)
    return market.prices.get(price_key(item), listed) if market else listed
