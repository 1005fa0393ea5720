"""A shop as it is stored, and what it asks and pays."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Self

from pydantic import Field, SerializeAsAny, model_validator

from rules.engine.gear.market import price_of
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, say
from rules.engine.referee.permits import is_waived_for_viewer
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.state.items import AnItem, Item
from rules.engine.state.world import Record
from rules.engine.steps.choices import Asking, Gone, Option, Stale, Step

MOST_SHOPS, MOST_LOTS, LONGEST_STOCK = 30, 150, 9999
#: In per cent. A discount below zero is a mark-up.
DISCOUNTS, SHARES = range(-100, 91), range(101)
_USUAL_SHARE = 50


class Lot(Frozen, Generic[AnItem]):
    """One ware of a shop. The lot's id is its item's, and the item's count is not used."""

    item: SerializeAsAny[AnItem]
    #: The price of one piece, before any discount.
    price: int
    #: None for as many as anyone wants.
    left: int | None = None
    #: The lot came from the game's list, and follows its entry. What a shop has bought stays as it is.
    listed: bool = False
    #: The entry's price when the lot was stocked. A lot still at that price follows the entry's price.
    list_price: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _endless_is_listed(cls, stored: Any) -> Any:
        """Fills in `listed` for a lot that was stored without it."""
        if isinstance(stored, dict) and "listed" not in stored:
            return {**stored, "listed": stored.get("left") is None}
        return stored

    @property
    def id(self) -> str:
        return self.item.id


class Shop(Record, Generic[AnItem]):
    kind = "shop"
    name: str
    #: The group that the shop is open to. A closed shop is the GM's secret.
    scene: str = ""
    lots: tuple[SerializeAsAny[Lot[AnItem]], ...] = ()
    discount: int = 0
    #: What single characters have haggled for, in place of `discount`.
    haggled: Mapping[str, int] = Field(default_factory=dict)
    #: The share of an item's price that the shop pays; 0 if it buys nothing.
    pays: int = _USUAL_SHARE
    #: Higher for a newer shop.
    number: int = 0

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self if self.scene else None

    def asks(self, price: int, count: int, creature_id: str) -> int:
        """The cost to this buyer, rounded up so that buying one at a time gains nothing."""
        return -(-price * count * (100 - self.haggled.get(creature_id, self.discount)) // 100)

    def with_lot(self, changed: Lot[Any]) -> Self:
        if any(lot.id == changed.id for lot in self.lots):
            return self.but(lots=tuple(changed if lot.id == changed.id else lot for lot in self.lots))
        if len(self.lots) >= MOST_LOTS:
            raise Refusal("shop-full", limit=MOST_LOTS)
        return self.but(lots=(*self.lots, changed))


def stock(sight: AnySight, shop: Shop[Any]) -> list[Lot[Any]]:
    """The lots that this viewer knows of, each as the list has it now."""
    return _as_listed(sight.ruleset, shop)


def count_of_wares(sight: AnySight, shop: Shop[Any]) -> int:
    """The length of `stock`, without making it."""
    listed = sight.ruleset.items.keys()
    return sum(not (lot.listed and lot.item.key) or lot.item.key in listed for lot in shop.lots)


def on_sale(sight: AnySight, shop: Shop[Any]) -> list[Lot[Any]]:
    """A secret entry is not for sale, even through the GM: the whole group hears of a purchase."""
    return _as_listed(sight.ruleset.for_players, shop)


def _as_listed(ruleset: AnyRuleset, shop: Shop[Any]) -> list[Lot[Any]]:
    # Only `keys()` leaves out the deleted and the secret entries.
    listed, lots = ruleset.items.keys(), []
    for lot in shop.lots:
        if not (lot.listed and lot.item.key):
            lots.append(lot)
        elif (key := lot.item.key) in listed:
            lot = lot.but(item=as_ware(ruleset.items[key], lot.id))
            if lot.price == lot.list_price:
                price = ruleset.prices.get(key) or lot.price
                lot = lot.but(price=price, list_price=price)
            lots.append(lot)
    return lots


def as_ware(item: AnItem, lot_id: str) -> AnItem:
    return item.but(id=lot_id, count=1, place="packed")


def ask_lot(lots: list[Lot[Any]], option: Callable[[Lot[Any]], Option]) -> Asking[Lot[Any]]:
    chosen = yield Step("lot", say("ask-lot"), [*map(option, lots)], if_unlisted=Stale("lot-gone"))
    return next(lot for lot in lots if lot.id == chosen)


def lot_like(lots: list[Lot[Any]], item: Item) -> Lot[Any] | None:
    same_key = (lot for lot in lots if lot.item.key == item.key)
    return next((lot for lot in same_key if lot.item == as_ware(item, lot.id)), None)


def value_in(sight: AnySight, shop: Shop[Any], item: Item) -> int:
    """The price of one piece here, less its wear: the shop's own if it deals in that, or else the list's."""
    alike = shop.but(lots=tuple(lot for lot in shop.lots if lot.item.key == item.key))
    same = [
        lot for lot in on_sale(sight, alike) if lot.item.name == item.name and lot.item.most_worth is None
    ]
    # A worn piece's price is rounded down, so it says nothing of a sounder one's.
    when_sound = min((lot.price for lot in same if lot.item.soundness == 1), default=price_of(sight, item))
    as_worn = (lot.price for lot in same if lot.item.soundness == item.soundness)
    value = min(as_worn, default=int(when_sound * item.soundness))
    return value if item.most_worth is None else min(value, item.most_worth)


def offer_for(sight: AnySight, shop: Shop[Any], item: Item, count: int) -> int:
    """What the shop pays: never more than its best customer would, or a discount would make free money."""
    pays = shop.pays
    if not pays and is_waived_for_viewer(sight, "price"):
        pays = _USUAL_SHARE
    share = min(pays, 100 - max((shop.discount, *shop.haggled.values())))
    return value_in(sight, shop, item) * count * share // 100


def known(sight: AnySight) -> list[Shop[Any]]:
    """Every shop for the GM, and for anyone else the shops that are open to their group."""
    found: list[Shop[Any]] = sight.records(Shop)
    mine = (shop for shop in found if shop.scene == sight.scene_id or sight.viewer.knows_secrets)
    return _in_order(sight, mine)


def open_here(sight: AnySight) -> list[Shop[Any]]:
    return _in_order(sight, (shop for shop in sight.records(Shop) if shop.scene == sight.scene_id))


def _in_order(sight: AnySight, shops: Iterable[Shop[Any]]) -> list[Shop[Any]]:
    return sorted(shops, key=lambda shop: (shop.scene != sight.scene_id, fold(shop.name), shop.id))


def ask(shops: list[Shop[Any]], option: Callable[[Shop[Any]], Option] | None = None) -> Asking[Shop[Any]]:
    """A shop is known whole or not at all, so a change may keep the one that was chosen."""
    if not shops:
        raise Gone("no-shop")
    options = [option(shop) if option else Option(shop.id, shop.name) for shop in shops]
    chosen = yield Step("shop", say("ask-shop"), options, obvious=True, if_unlisted=Stale("no-shop"))
    return next(shop for shop in shops if shop.id == chosen)
