"""A shop as it is stored, and what it asks and pays."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, Self

from pydantic import Field, SerializeAsAny, model_validator

from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, say
from rules.engine.referee.permits import lifted
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.state.items import AnItem, Item
from rules.engine.state.world import Record
from rules.engine.steps.choices import Irrelevant, Option, Stale, Step
from rules.features.gear.market import price_of

if TYPE_CHECKING:
    from rules.engine.ruleset import AnyRuleset

MOST_SHOPS, MOST_LOTS, LONGEST_STOCK = 30, 150, 9999
#: In per cent. A discount below zero is a mark-up.
DISCOUNTS, SHARES = range(-100, 91), range(101)
_USUAL_SHARE = 50


class Lot(Frozen, Generic[AnItem]):
    """Its id is that of its item, whose count is not used."""

    item: SerializeAsAny[AnItem]
    #: Of one piece, before any discount.
    price: int
    #: None for as many as anyone wants.
    left: int | None = None
    #: It was stocked from the list, and changes with its entry. What the shop has bought stays as it is.
    listed: bool = False
    #: The entry's price at the time. A lot at that price follows the entry's.
    list_price: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _endless_is_listed(cls, stored: Any) -> Any:
        """For a lot that was stored without `listed`."""
        if isinstance(stored, dict) and "listed" not in stored:
            return {**stored, "listed": stored.get("left") is None}
        return stored

    @property
    def id(self) -> str:
        return self.item.id


class Shop(Record, Generic[AnItem]):
    kind = "shop"
    name: str
    #: The group that it is open to. A closed one is the GM's secret.
    scene: str = ""
    lots: tuple[SerializeAsAny[Lot[AnItem]], ...] = ()
    discount: int = 0
    #: What single characters have haggled for, in place of `discount`.
    haggled: Mapping[str, int] = Field(default_factory=dict)
    #: The share of an item's price that it pays; 0 if it buys nothing.
    pays: int = _USUAL_SHARE
    #: Higher for a newer one.
    number: int = 0

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self if self.scene else None

    def discount_for(self, creature_id: str) -> int:
        return self.haggled.get(creature_id, self.discount)

    def asks(self, price: int, count: int, creature_id: str) -> int:
        """Rounded up, so that buying one at a time gains nothing."""
        return -(-price * count * (100 - self.discount_for(creature_id)) // 100)

    def with_lot(self, changed: Lot[Any]) -> Self:
        if any(lot.id == changed.id for lot in self.lots):
            return self.but(lots=tuple(changed if lot.id == changed.id else lot for lot in self.lots))
        if len(self.lots) >= MOST_LOTS:
            raise Refusal("shop-full", limit=MOST_LOTS)
        return self.but(lots=(*self.lots, changed))


def stock(sight: AnySight, shop: Shop[Any]) -> list[Lot[Any]]:
    """The lots that this viewer knows of, each as the list has it now."""
    return _as_listed(sight.ruleset, shop)


def on_sale(sight: AnySight, shop: Shop[Any]) -> list[Lot[Any]]:
    """A secret entry is not for sale, even through the GM: the whole group hears of a purchase."""
    return _as_listed(sight.ruleset.for_players, shop)


def _as_listed(ruleset: "AnyRuleset", shop: Shop[Any]) -> list[Lot[Any]]:
    # The list itself would also find the keys of the deleted and the secret.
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


def lot_named(lots: list[Lot[Any]], lot_id: str) -> Lot[Any]:
    found = next((lot for lot in lots if lot.id == lot_id), None)
    if found is None:
        raise Stale("lot-gone")
    return found


def lot_like(lots: list[Lot[Any]], item: Item) -> Lot[Any] | None:
    return next((lot for lot in lots if lot.item == as_ware(item, lot.id)), None)


def value_in(sight: AnySight, shop: Shop[Any], item: Item) -> int:
    """The price of one piece here, less its wear: the shop's own if it deals in that, or else the list's."""
    alike = shop.but(lots=tuple(lot for lot in shop.lots if lot.item.key == item.key))
    same = [lot for lot in on_sale(sight, alike) if lot.item.name == item.name]
    # A worn piece's price is rounded down, so it says nothing of a sounder one's.
    when_sound = min((lot.price for lot in same if lot.item.soundness == 1), default=price_of(sight, item))
    as_worn = (lot.price for lot in same if lot.item.soundness == item.soundness)
    return min(as_worn, default=int(when_sound * item.soundness))


def offer_for(sight: AnySight, shop: Shop[Any], item: Item, count: int) -> int:
    """Never more than its best customer would pay, so that no discount makes money out of nothing."""
    pays = shop.pays or _USUAL_SHARE * lifted(sight, "price")
    share = min(pays, 100 - max((shop.discount, *shop.haggled.values())))
    return value_in(sight, shop, item) * count * share // 100


def known(sight: AnySight) -> list[Shop[Any]]:
    """For the GM all of them, and for anyone else those open to their group."""
    found: list[Shop[Any]] = sight.records(Shop)
    mine = (shop for shop in found if shop.scene == sight.scene_id or sight.viewer.knows_secrets)
    return sorted(mine, key=lambda shop: (shop.scene != sight.scene_id, fold(shop.name), shop.id))


def open_here(sight: AnySight) -> list[Shop[Any]]:
    return [shop for shop in known(sight) if shop.scene == sight.scene_id]


def which(shops: list[Shop[Any]]) -> Step:
    if not shops:
        raise Irrelevant("no-shop")
    return Step("shop", say("ask-shop"), [Option(shop.id, shop.name) for shop in shops], obvious=True)


def among(shops: list[Shop[Any]], shop_id: str) -> Shop[Any]:
    found = next((shop for shop in shops if shop.id == shop_id), None)
    if found is None:
        raise Stale("no-shop")
    return found
