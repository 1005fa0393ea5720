"""The GM stocks a shop, opens it, and rules on haggling."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.steps.choices import Option, Step, Steps, Sure, confirmation, creature_option
from rules.features.creatures.actions import item_named, listed_items
from rules.features.gear.market import price_of, show_money
from rules.features.trade import shops
from rules.features.trade.prices import PRICES, read_within
from rules.features.trade.shops import DISCOUNTS, LONGEST_STOCK, MOST_SHOPS, SHARES, Lot, Shop

EVERYONE, ALL_GOODS = "everyone", "all"
_SHOP_FIELDS = ("open", "close", "name", "pays", "remove")


def show_discount(percent: int) -> Value:
    return say("shop-markup", percent=-percent) if percent < 0 else say("shop-discount", percent=percent)


class _OfShop(GmAction):
    menu: ClassVar[Menu] = "page"
    shop: str

    def found(self, play: AnyPlay) -> Shop[Any]:
        return shops.among(shops.known(play.known()), self.shop)


def _save(play: AnyPlay, shop: Shop[Any], change: Value) -> None:
    play.keep(shop)
    with play.secretly():
        play.tell("shop-changed", shop=shop.name, change=change)


class AddShop(GmAction):
    """Prepare a shop. The players see nothing of it until it is opened."""

    type: Literal["shop"] = "shop"
    name: str

    label = "action-shop"
    icon = "store"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: AnySight) -> Steps:
        if not sight.viewer.knows_secrets:
            raise Refusal("secret-in-public")
        yield Step("name", say("shop-field-name"), accepts="text")

    def perform(self, play: AnyPlay) -> None:
        numbers = [shop.number for shop in play.records(Shop)]
        if len(numbers) >= MOST_SHOPS:
            raise Refusal("too-many-shops", limit=MOST_SHOPS)
        name, number = clean_name(self.name), 1 + max(numbers, default=0)
        _save(play, Shop(id=play.chance.new_id(), name=name, number=number), say("shop-prepared"))


class EditShop(_OfShop):
    """Open a shop to this group, close, rename or remove it, or set the share of a price that it pays."""

    type: Literal["edit_shop"] = "edit_shop"
    field: Literal["open", "close", "name", "pays", "remove"]
    value: str | int = ""
    sure: Sure = True

    label = "action-edit-shop"
    icon = "store"

    def steps(self, sight: AnySight) -> Steps:
        shop = shops.among(known := shops.known(sight), (yield shops.which(known)))
        field = yield Step(
            "field", say("ask-field"), [Option(f, say(f"shop-field-{f}")) for f in _SHOP_FIELDS]
        )
        if field == "remove":
            yield confirmation(say("ask-sure-remove", name=shop.name), say("shop-field-remove"))
        elif field == "open":
            yield confirmation(say("ask-sure-open-shop", name=shop.name), say("shop-field-open"))
        elif field in ("name", "pays"):
            yield Step("value", say(f"shop-field-{field}"), accepts="text")

    def perform(self, play: AnyPlay) -> None:
        shop = self.found(play)
        if self.field == "name":
            _save(play, shop.but(name=clean_name(str(self.value))), say("shop-field-name"))
        elif self.field == "pays":
            pays = read_within(self.value, say("shop-field-pays"), shop.pays, SHARES)
            _save(play, shop.but(pays=pays), say("shop-pays", percent=pays))
        elif shop.scene == {"open": play.scene_id, "close": ""}.get(self.field):
            raise Refusal("nothing-changes")
        else:
            self._move(play, shop)

    def _move(self, play: AnyPlay, shop: Shop[Any]) -> None:
        """It serves one group at a time, since its shelves would show one what another has bought."""
        if shop.scene in play.world.scenes:
            with play.within(shop.scene):
                play.tell("shop-closed", shop=shop.name)
        if self.field == "remove":
            _save(play, shop, say("shop-removed"))
            play.discard(shop)
        elif self.field == "close":
            play.keep(shop.but(scene="", haggled={}))
        else:
            play.keep(shop.but(scene=play.scene_id, haggled={}))
            play.tell("shop-opened", shop=shop.name, count=len(shops.on_sale(play, shop)))


class Stock(_OfShop):
    """Put goods on a shop's shelves, without limit and at the list's prices, or one item of any name."""

    type: Literal["stock"] = "stock"
    source: Literal["list", "own"] = "list"
    goods: str = Field(
        max_length=8000, description=f"Keys of the list with spaces between, or `{ALL_GOODS}`; or a name."
    )
    price: int | None = Field(None, ge=0, le=PRICES[-1], description="For an item of one's own.")
    count: int = Field(1, ge=1, le=LONGEST_STOCK, description="For an item of one's own.")

    label = "action-stock"
    icon = "package-plus"

    def steps(self, sight: AnySight) -> Steps:
        shop = shops.among(known := shops.known(sight), (yield shops.which(known)))
        sources = [Option(source, say(f"stock-{source}")) for source in ("list", "own")]
        if (yield Step("source", say("ask-item"), sources)) == "list":
            missing = _missing(sight, shop)
            options = [
                Option(key, i.name, show_money(sight, price_of(sight, i))) for key, i in missing.items()
            ]
            yield Step("goods", say("ask-goods"), [Option(ALL_GOODS, say("stock-all")), *options], many=True)
            return
        goods = yield Step("goods", say("ask-ware-name"), listed_items(sight), "text", noun="item")
        item = item_named(sight, goods)
        usual = _usual_price(sight, shop, item)
        prices = [Option(usual, show_money(sight, usual))] if usual else []
        yield Step("price", say("lot-price"), prices, "number")
        yield Step("count", say("ask-count"), [Option(count, count) for count in (1, 2, 5, 10)], "number", 1)

    def perform(self, play: AnyPlay) -> None:
        shop = self.found(play)
        # Wares whose entries have been deleted give up their room.
        shop = shop.but(lots=tuple(shops.stock(play, shop)))
        missing = _missing(play, shop)
        if self.source == "own":
            item = item_named(play, self.goods)
            wares = [(item, _usual_price(play, shop, item) if self.price is None else self.price)]
        else:
            keys = list(missing) if ALL_GOODS in self.goods.split() else [*dict.fromkeys(self.goods.split())]
            if not keys or not missing.keys() >= set(keys):
                raise Refusal("not-an-option")
            wares = [(missing[key], price_of(play, missing[key])) for key in keys]
        for item, price in wares:
            like = shops.lot_like([*shop.lots], item)
            had = like.left if like else 0
            left = None if had is None or self.source == "list" else min(LONGEST_STOCK, had + self.count)
            ware = like.item if like else shops.as_ware(item, play.chance.new_id())
            list_price = play.ruleset.prices.get(item.key)
            shop = shop.with_lot(Lot(item=ware, price=price, left=left, listed=True, list_price=list_price))
        _save(play, shop, say("shop-stocked", count=len(wares)))


def _missing(sight: AnySight, shop: Shop[Any]) -> dict[str, Item]:
    """What the players' list has a price for, and the shop lacks."""
    stocked, listed = {lot.item.key for lot in shop.lots}, sight.ruleset.for_players.items
    return {key: item for key, item in listed.items() if key not in stocked and price_of(sight, item)}


def _usual_price(sight: AnySight, shop: Shop[Any], item: Item) -> int:
    like = shops.lot_like(shops.stock(sight, shop), item)
    return like.price if like else price_of(sight, item)


class EditLot(_OfShop):
    """Change a ware's price or how many are left, or take it off the shelf."""

    type: Literal["edit_lot"] = "edit_lot"
    lot: str
    field: Literal["price", "left", "remove"]
    value: str | int = Field("", description="A number. For `left`, empty means no limit.")
    sure: Sure = True

    label = "action-edit-lot"
    icon = "tag"

    def steps(self, sight: AnySight) -> Steps:
        shop = shops.among(known := shops.known(sight), (yield shops.which(known)))
        lots = shops.stock(sight, shop)
        options = [Option(lot.id, lot.item.name) for lot in lots]
        lot = shops.lot_named(lots, (yield Step("lot", say("ask-item"), options)))
        fields = [Option(field, say(f"lot-{field}")) for field in ("price", "left", "remove")]
        if (field := (yield Step("field", say("ask-field"), fields))) == "remove":
            yield confirmation(say("ask-sure-remove", name=lot.item.name), say("lot-remove"))
        else:
            endless = [Option("", say("lot-endless"))] * (field == "left")
            yield Step("value", say(f"lot-{field}"), endless, "text")

    def perform(self, play: AnyPlay) -> None:
        shop = self.found(play)
        lot = shops.lot_named(shops.stock(play.known(), shop), self.lot)
        label = say(f"lot-{self.field}")
        if self.field == "remove":
            shop = shop.but(lots=tuple(other for other in shop.lots if other.id != lot.id))
        elif self.field == "price":
            shop = shop.with_lot(lot.but(price=read_within(self.value, label, lot.price, PRICES)))
        elif str(self.value).strip() in ("", "∞"):
            shop = shop.with_lot(lot.but(left=None))
        else:
            left = read_within(self.value, label, lot.left or 0, range(LONGEST_STOCK + 1))
            shop = shop.with_lot(lot.but(left=left))
        _save(play, shop, say("lot-changed", item=lot.item.name, field=label, value=self.value))


class Haggle(_OfShop):
    """Rule on haggling: a discount for everyone or for one character. Below zero it is a mark-up."""

    type: Literal["haggle"] = "haggle"
    buyer: str = Field(EVERYONE, description=f"A character's id, or `{EVERYONE}`.")
    percent: int = Field(ge=DISCOUNTS[0], le=DISCOUNTS[-1])

    label = "action-haggle"
    icon = "percent"

    def steps(self, sight: AnySight) -> Steps:
        yield shops.which(shops.open_here(sight))
        heroes = [creature_option(creature) for creature in sight.companions if creature.hero]
        yield Step("buyer", say("ask-to-whom"), [Option(EVERYONE, say("shop-everyone")), *heroes])
        usual = [Option(percent, show_discount(percent)) for percent in (5, 10, 15, 20, 30, 50, 0, -10, -25)]
        yield Step("percent", say("ask-discount"), usual, "number")

    def perform(self, play: AnyPlay) -> None:
        shop = shops.among(shops.open_here(play), self.shop)
        who: Value = say("shop-everyone")
        if self.buyer == EVERYONE:
            changed = shop.but(discount=self.percent, haggled={})
        else:
            buyer = play.known().creature(self.buyer)
            who, changed = buyer.called, shop.but(haggled={**shop.haggled, buyer.id: self.percent})
        if changed == shop:
            raise Refusal("nothing-changes")
        play.keep(changed)
        play.tell("shop-haggled", shop=shop.name, who=who, discount=show_discount(self.percent))
