"""Shops and the price list. Keys: `trade`, `trade/SHOP`, `trade/SHOP/LOT`, `prices`."""

from collections.abc import Iterator
from typing import Any

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import NEWEST, Block, Button, FormField, Page, PageLink, Part, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene import heaps
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Draft
from rules.features.gear import market
from rules.features.gear.market import price_of, show_money
from rules.features.trade import shops
from rules.features.trade.gm_actions import show_discount
from rules.features.trade.player_actions import cannot_buy
from rules.features.trade.shops import Lot, Shop

TRADE, PRICES = "trade", "prices"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    here = shops.open_here(sight)
    if sight.viewer.knows_secrets:
        yield PageLink(TRADE, say("page-trade"), "store", joined(*(shop.name for shop in here)))
        return
    for shop in here:
        yield PageLink(f"{TRADE}/{shop.id}", shop.name, "store", say("shop-is-open"))


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    shop_id, _, lot_id = path.partition("/")
    gm = sight.viewer.knows_secrets
    if not path and gm:
        return _all_shops(sight)
    named = (shop for shop in shops.known(sight) if shop_id in (shop.id, NEWEST))
    shop = max(named, key=lambda shop: shop.number, default=None)
    if shop is None:
        return None
    if not lot_id:
        return _back_room(sight, shop) if gm else _counter(sight, shop)
    lot = next((lot for lot in shops.stock(sight, shop) if lot.id == lot_id), None)
    return _lot(sight, shop, lot) if lot and gm else None


def currency_blank(sight: AnySight) -> FormField:
    forms = market.of(sight).currency
    named = ", ".join(forms[:1] if len(set(forms)) == 1 else forms)
    return FormField(say("currency"), {"type": "currency"}, named, hint=say("currency-hint"), optional=True)


def _all_shops(sight: AnySight) -> Page:
    rows = [
        Row(shop.name, note=_state(sight, shop), page=f"{TRADE}/{shop.id}") for shop in shops.known(sight)
    ]
    add = Button(say("action-shop"), {"type": "shop"}, primary=True, opens=f"{TRADE}/{NEWEST}")
    money: list[Part] = [currency_blank(sight), Row(say("page-prices"), page=PRICES)]
    blocks = [Block(parts=rows, note="" if rows else say("no-shops-yet"), buttons=[add]), Block(parts=money)]
    return Page(say("page-trade"), blocks)


def _state(sight: AnySight, shop: Shop[Any]) -> Value:
    state: Value = say("shop-is-open" if shop.scene else "shop-is-closed")
    if sight.is_split and shop.scene in sight.world.scenes:
        state = joined(state, sight.turned_to(shop.scene).group_name, separator=": ")
    return joined(state, say("wares-counted", count=len(shops.stock(sight, shop))), separator=" · ")


def price_list(sight: AnySight, creature: Creature | None, path: str) -> Page:
    prices = market.of(sight).prices

    def blank(label: Value, name: str, price: int) -> FormField:
        is_own = name in prices or f"={name}" in prices
        return FormField(label, {"type": "price", "name": name}, price, optional=is_own)

    listed = [
        blank(i.name, key, price_of(sight, i)) for key, i in sight.ruleset.items.items() if not i.natural
    ]
    plain = [blank(key[1:].capitalize(), key[1:], price) for key, price in prices.items() if key[0] == "="]
    add = Button(say("price-own-item"), {"type": "price"})
    return Page(
        say("page-prices"), [Block(parts=plain, buttons=[add]), Block(parts=listed)], say("prices-lead")
    )


def _terms(sight: AnySight, shop: Shop[Any]) -> Value:
    own = (
        joined(c.name, show_discount(n), separator=": ")
        for name, n in shop.haggled.items()
        if (c := sight.find(name))
    )
    pays = (
        say("shop-pays", percent=shop.pays)
        if shop.pays
        else say("shop-buys-nothing", shop=shop.name).waivable("price")
    )
    return joined(show_discount(shop.discount) if shop.discount else "", *own, pays, separator=" · ")


def _left(lot: Lot[Any]) -> Value:
    return "" if lot.left is None else say("lot-left-counted", count=lot.left)


def _counter(sight: AnySight, shop: Shop[Any]) -> Page:
    """In the group chat it is nobody's in particular: whoever presses a button buys."""
    own = [c for c in sight.companions if c.id in sight.viewer.confidants and c.hero]
    buyer = own[0] if len(own) == 1 else None
    actor: Draft = {"actor": buyer.id} if buyer else {}
    sources = heaps.heaps(sight)
    selling = [Button(say("action-sell"), {"type": "sell", "shop": shop.id, **actor})]
    if any(source.items for source in sources):
        selling.append(Button(say("action-sell-loot"), {"type": "sell_loot", "shop": shop.id, **actor}))
    selling *= bool(shop.pays)
    if any(source.money for source in sources):
        selling.append(Button(say("action-share"), {"type": "share", **actor}))
    rows = [_ware(sight, shop, lot, buyer, actor) for lot in shops.on_sale(sight, shop)]
    blocks = [Block(buttons=selling), Block(parts=rows, note="" if rows else say("shelves-empty"))]
    purses = [Stat(hero.name, show_money(sight, hero.money)) for hero in own]
    return Page(shop.name, blocks, _terms(sight, shop), purses)


def _ware(sight: AnySight, shop: Shop[Any], lot: Lot[Any], buyer: Creature | None, actor: Draft) -> Row:
    price = shop.asks(lot.price, 1, buyer.id if buyer else "")
    draft = {"type": "buy", "shop": shop.id, "lot": lot.id, **actor, **({"quoted": price} if buyer else {})}
    refusal = cannot_buy(sight, shop, lot, buyer, 1) if buyer else None
    note = joined(_left(lot), sight.hooks(DisplayHooks).describe_item(lot.item), separator=" · ")
    shown = show_money(sight, price)
    return Row(lot.item.name, shown, note, [Button(say("action-buy"), draft, refusal=refusal, terms=shown)])


def _back_room(sight: AnySight, shop: Shop[Any]) -> Page:
    def edit(field: str) -> Draft:
        return {"type": "edit_shop", "shop": shop.id, "field": field}

    is_here = shop.scene == sight.scene_id
    doors = [] if is_here else [Button(say("shop-field-open"), edit("open"), primary=bool(shop.lots))]
    if is_here:
        doors.append(Button(say("action-haggle"), {"type": "haggle", "shop": shop.id}))
        doors.append(Button(say("action-buy"), {"type": "buy", "shop": shop.id}))
    if shop.scene:
        doors.append(Button(say("shop-field-close"), edit("close")))
    stocking = [
        Button(say(f"stock-{source}"), {"type": "stock", "shop": shop.id, "source": source})
        for source in ("list", "own")
    ]
    on_sale = {lot.id for lot in shops.on_sale(sight, shop)}
    rows = [
        Row(
            lot.item.name,
            show_money(sight, lot.price),
            _left(lot) if lot.id in on_sale else say("lot-is-secret"),
            page=f"{TRADE}/{shop.id}/{lot.id}",
        )
        for lot in shops.stock(sight, shop)
    ]
    settings = [
        FormField(say("shop-field-name"), edit("name"), shop.name),
        FormField(say("shop-field-pays"), edit("pays"), shop.pays),
    ]
    blocks = [
        Block(buttons=doors),
        Block(say("shop-wares"), note="" if rows else say("shelves-empty"), buttons=stocking),
        Block(parts=rows),
        Block(say("shop-settings"), settings, buttons=[Button(say("shop-field-remove"), edit("remove"))]),
    ]
    return Page(shop.name, blocks, joined(_state(sight, shop), _terms(sight, shop), separator=" · "))


def _lot(sight: AnySight, shop: Shop[Any], lot: Lot[Any]) -> Page:
    def edit(field: str) -> Draft:
        return {"type": "edit_lot", "shop": shop.id, "lot": lot.id, "field": field}

    blanks = [
        FormField(say("lot-price"), edit("price"), lot.price),
        FormField(
            say("lot-left"),
            edit("left"),
            "" if lot.left is None else lot.left,
            hint=say("lot-left-hint"),
            optional=True,
        ),
    ]
    block = Block(parts=blanks, buttons=[Button(say("lot-remove"), edit("remove"))])
    return Page(lot.item.name, [block], sight.hooks(DisplayHooks).describe_item(lot.item))
