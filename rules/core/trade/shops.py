"""A shop as it is stored, and what it asks and pays."""

from collections.abc import Mapping
from typing import Any, Generic, Self

from pydantic import Field, SerializeAsAny

from rules.core.choices import Irrelevant, Option, Stale, Step
from rules.core.frozen import Frozen
from rules.core.items import AnItem, Item
from rules.core.market import price_of
from rules.core.names import fold
from rules.core.overruling.permits import lifted
from rules.core.phrases import Refusal, say
from rules.core.sight import AnySight
from rules.core.world import Record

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

    def lot(self, lot_id: str) -> Lot[AnItem]:
        found = next((lot for lot in self.lots if lot.id == lot_id), None)
        if found is None:
            raise Stale("lot-gone")
        return found

    def lot_like(self, item: Item) -> Lot[AnItem] | None:
        alike = (lot for lot in self.lots if lot.item == item.but(id=lot.id, count=1, place="packed"))
        return next(alike, None)

    def with_lot(self, changed: Lot[Any]) -> Self:
        if any(lot.id == changed.id for lot in self.lots):
            return self.but(lots=tuple(changed if lot.id == changed.id else lot for lot in self.lots))
        if len(self.lots) >= MOST_LOTS:
            raise Refusal("shop-full", limit=MOST_LOTS)
        return self.but(lots=(*self.lots, changed))


def value_in(sight: AnySight, shop: Shop[Any], item: Item) -> int:
    """The price of one piece here, less its wear: the shop's own if it deals in that, or else the list's."""
    same = [lot for lot in shop.lots if (lot.item.key, lot.item.name) == (item.key, item.name)]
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
