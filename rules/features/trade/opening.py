"""Setting up a shop, opening it and closing it."""

from typing import Any

from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay
from rules.features.trade import shops
from rules.features.trade.shops import MOST_SHOPS, Shop


def add(play: AnyPlay, name: str) -> Shop[Any]:
    numbers = [shop.number for shop in play.records(Shop)]
    if len(numbers) >= MOST_SHOPS:
        raise Refusal("too-many-shops", limit=MOST_SHOPS)
    shop: Shop[Any] = Shop(id=play.chance.new_id(), name=name, number=1 + max(numbers, default=0))
    return play.keep(shop)


def close(play: AnyPlay, shop: Shop[Any]) -> None:
    if shop.scene in play.world.scenes:
        with play.within(shop.scene):
            play.tell("shop-closed", shop=shop.name)
    play.keep(shop.but(scene="", haggled={}))


def open_to_group(play: AnyPlay, shop: Shop[Any]) -> None:
    """A shop serves one group at a time, since its shelves would show one what another has bought."""
    close(play, shop)
    play.keep(shop.but(scene=play.scene_id, haggled={}))
    play.tell("shop-opened", shop=shop.name, count=len(shops.on_sale(play, shop)))
