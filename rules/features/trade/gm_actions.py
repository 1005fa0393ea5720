"""The GM stocks a shop, opens it, and rules on haggling."""

from functools import partial
from typing import Any, Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.gear.belongings import item_named
from rules.engine.gear.market import price_of, show_money
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.steps.choices import Asking, Option, Step, Sure, confirmation, creature_option
from rules.engine.steps.conditions import in_private
from rules.engine.steps.item_prompts import listed_items
from rules.features.trade import opening, shops
from rules.features.trade.prices import PRICES, read_within
from rules.features.trade.shops import DISCOUNTS, LONGEST_STOCK, SHARES, Lot, Shop

EVERYONE, ALL_GOODS = "everyone", "all"


def show_discount(percent: int) -> Value:
    return say("shop-markup", percent=-percent) if percent < 0 else say("shop-discount", percent=percent)


class _OfShop(GmAction):
    menu = "page"
    shop: str


def _save(shop: Shop[Any], change: Value, play: AnyPlay) -> None:
    play.keep(shop)
    with play.secretly():
        play.tell("shop-changed", shop=shop.name, change=change)


class AddShop(GmAction, type="shop"):
    """Prepare a shop. The players see nothing of it until it is opened."""

    name: str

    icon = "store"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        name = clean_name((yield Step("name", say("shop-field-name"), accepts="text")))
        return lambda play: _save(opening.add(play, name), say("shop-prepared"), play)


class EditShop(_OfShop, type="edit_shop"):
    """Open a shop to this group, close, rename or remove it, or set the share of a price that it pays."""

    field: Literal["open", "close", "name", "pays", "remove"]
    value: str | int = ""
    sure: Sure = True

    icon = "store"
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        shop = yield from shops.ask(shops.known(sight))
        fields = [Option(f, say(f"shop-field-{f}")) for f in ("open", "close", "name", "pays", "remove")]
        field = yield Step("field", say("ask-field"), fields)
        label = say(f"shop-field-{field}")
        if field == "name":
            name = clean_name(str((yield Step("value", label, accepts="text"))))
            return partial(_save, shop.but(name=name), label)
        if field == "pays":
            pays = read_within((yield Step("value", label, accepts="text")), label, shop.pays, SHARES)
            return partial(_save, shop.but(pays=pays), say("shop-pays", percent=pays))
        if shop.scene == {"open": sight.scene_id, "close": ""}.get(field):
            raise Refusal("nothing-changes")
        if field == "remove":
            yield confirmation(say("ask-sure-remove", name=shop.name), label)
        elif field == "open":
            yield confirmation(say("ask-sure-open-shop", name=shop.name), label)
        return partial(_open_or_close, shop, field)


def _open_or_close(shop: Shop[Any], field: str, play: AnyPlay) -> None:
    if field == "open":
        opening.open_to_group(play, shop)
        return
    opening.close(play, shop)
    if field == "remove":
        _save(shop, say("shop-removed"), play)
        play.discard(shop)


class Stock(_OfShop, type="stock"):
    """Put goods on a shop's shelves, without limit and at the list's prices, or one item of any name."""

    source: Literal["list", "own"] = "list"
    goods: str = Field(
        max_length=8000, description=f"Keys of the list with spaces between, or `{ALL_GOODS}`; or a name."
    )
    price: int | None = Field(None, ge=0, le=PRICES[-1], description="For an item of one's own.")
    count: int = Field(1, ge=1, le=LONGEST_STOCK, description="For an item of one's own.")

    icon = "package-plus"
    takes_long = True

    def steps(self, sight: AnySight) -> Steps:
        shop = yield from shops.ask(shops.known(sight))
        sources = [Option(source, say(f"stock-{source}")) for source in ("list", "own")]
        if (yield Step("source", say("ask-item"), sources)) == "list":
            items = yield from _ask_listed(sight, shop)
            return lambda play: _shelve(play, shop, [(item, price_of(play, item)) for item in items], None)
        options = [] if self.is_request else listed_items(sight)
        name = yield Step("goods", say("ask-ware-name"), options, "text", noun="item")
        item = item_named(sight, name)
        like = shops.lot_like(shops.stock(sight, shop), item)
        usual = like.price if like else price_of(sight, item)
        prices = [Option(usual, show_money(sight, usual))] if usual else []
        price = yield Step("price", say("lot-price"), prices, "number", usual if self.is_request else None)
        count = yield Step("count", say("ask-count"), [Option(n, n) for n in (1, 2, 5, 10)], "number", 1)
        return lambda play: _shelve(play, shop, [(item_named(play, name), price)], count)


def _ask_listed(sight: AnySight, shop: Shop[Any]) -> Asking[list[Item]]:
    """Offers the items that the players' list has a price for, and that the shop lacks."""
    stocked, listed = {lot.item.key for lot in shop.lots}, sight.ruleset.for_players.items
    missing = {key: item for key, item in listed.items() if key not in stocked and price_of(sight, item)}
    options = [Option(key, i.name, show_money(sight, price_of(sight, i))) for key, i in missing.items()]
    chosen = yield Step("goods", say("ask-goods"), [Option(ALL_GOODS, say("stock-all")), *options], many=True)
    if not missing:
        raise Refusal("not-an-option")
    keys = dict.fromkeys(chosen.split())
    return [missing[key] for key in (missing if ALL_GOODS in keys else keys)]


def _shelve(play: AnyPlay, shop: Shop[Any], wares: list[tuple[Item, int]], count: int | None) -> None:
    """Each ware comes with its price. With no `count` there is no end to them."""
    # Wares whose entries have been deleted give up their room.
    shop = shop.but(lots=tuple(shops.stock(play, shop)))
    for item, price in wares:
        like = shops.lot_like([*shop.lots], item)
        had = like.left if like else 0
        left = None if had is None or count is None else min(LONGEST_STOCK, had + count)
        ware = like.item if like else shops.as_ware(item, play.chance.new_id())
        list_price = play.ruleset.prices.get(item.key)
        shop = shop.with_lot(Lot(item=ware, price=price, left=left, listed=True, list_price=list_price))
    _save(shop, say("shop-stocked", count=len(wares)), play)


class EditLot(_OfShop, type="edit_lot"):
    """Change a ware's price or how many are left, or take it off the shelf."""

    lot: str
    field: Literal["price", "left", "remove"]
    value: str | int = Field("", description="A number. For `left`, empty means no limit.")
    sure: Sure = True

    icon = "tag"

    def steps(self, sight: AnySight) -> Steps:
        shop = yield from shops.ask(shops.known(sight))
        lot = yield from shops.ask_lot(shops.stock(sight, shop), lambda lot: Option(lot.id, lot.item.name))
        fields = [Option(field, say(f"lot-{field}")) for field in ("price", "left", "remove")]
        field = yield Step("field", say("ask-field"), fields)
        label, typed = say(f"lot-{field}"), ""
        if field == "remove":
            yield confirmation(say("ask-sure-remove", name=lot.item.name), label)
            shop = shop.but(lots=tuple(other for other in shop.lots if other.id != lot.id))
        elif field == "price":
            typed = yield Step("value", label, accepts="text")
            shop = shop.with_lot(lot.but(price=read_within(typed, label, lot.price, PRICES)))
        else:
            typed, left = (yield Step("value", label, [Option("", say("lot-endless"))], "text")), None
            if str(typed).strip() not in ("", "∞"):
                left = read_within(typed, label, lot.left or 0, range(LONGEST_STOCK + 1))
            shop = shop.with_lot(lot.but(left=left))
        return partial(_save, shop, say("lot-changed", item=lot.item.name, field=label, value=typed))


class Haggle(_OfShop, type="haggle"):
    """Rule on haggling: a discount for everyone or for one character. Below zero it is a mark-up."""

    buyer: str = Field(EVERYONE, description=f"A character's id, or `{EVERYONE}`.")
    percent: int = Field(ge=DISCOUNTS[0], le=DISCOUNTS[-1])

    icon = "percent"

    def steps(self, sight: AnySight) -> Steps:
        shop = yield from shops.ask(shops.open_here(sight))
        buyers = sight.creatures if self.is_request else [c for c in sight.companions if c.hero]
        options = [Option(EVERYONE, say("shop-everyone")), *map(creature_option, buyers)]
        buyer = yield Step("buyer", say("ask-to-whom"), options, if_unlisted=Refusal("creature-unknown"))
        usual = [Option(percent, show_discount(percent)) for percent in (5, 10, 15, 20, 30, 50, 0, -10, -25)]
        percent = yield Step("percent", say("ask-discount"), usual, "number")
        who: Value = say("shop-everyone")
        if buyer == EVERYONE:
            changed = shop.but(discount=percent, haggled={})
        else:
            who, changed = sight.creature(buyer).called, shop.but(haggled={**shop.haggled, buyer: percent})
        if changed == shop:
            raise Refusal("nothing-changes")

        def change(play: AnyPlay) -> None:
            play.keep(changed)
            play.tell("shop-haggled", shop=shop.name, who=who, discount=show_discount(percent))

        return change
