"""Shops and the price list. Keys: `trade`, `trade/SHOP`, `trade/SHOP/LOT`, `prices`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import NEWEST, Block, BlockPart, Button, FormField, Page, PageLink, Row
from rules.engine.display.sheet import Stat
from rules.engine.gear import heaps, market, sorting
from rules.engine.gear.market import price_of, show_money
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.features.trade import shops
from rules.features.trade.gm_actions import AddShop, EditLot, EditShop, Haggle, Stock, show_discount
from rules.features.trade.player_actions import Buy, Sell, SellLoot, Share, cannot_buy
from rules.features.trade.prices import NameCurrency, SetPrice
from rules.features.trade.shops import Lot, Shop

TRADE, PRICES = "trade", "prices"
_MOST_UNSORTED = 13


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
        return _for_the_gm(sight, shop) if gm else _for_buyers(sight, shop)
    lot = next((lot for lot in shops.stock(sight, shop) if lot.id == lot_id), None)
    return _lot(sight, shop, lot) if lot and gm else None


def currency_field(sight: AnySight) -> FormField:
    forms = market.of(sight).currency
    named = ", ".join(forms[:1] if len(set(forms)) == 1 else forms)
    return FormField(say("currency"), NameCurrency.draft(), named, hint=say("currency-hint"), optional=True)


def _all_shops(sight: AnySight) -> Page:
    rows = [
        Row(shop.name, note=_state(sight, shop), page=f"{TRADE}/{shop.id}") for shop in shops.known(sight)
    ]
    add = button(AddShop, primary=True, opens=f"{TRADE}/{NEWEST}")
    money: list[BlockPart] = [currency_field(sight), Row(say("page-prices"), page=PRICES)]
    blocks = [Block(parts=rows, note="" if rows else say("no-shops-yet"), buttons=[add]), Block(parts=money)]
    return Page(say("page-trade"), blocks)


def _state(sight: AnySight, shop: Shop[Any]) -> Value:
    state: Value = say("shop-is-open" if shop.scene else "shop-is-closed")
    if sight.is_split and shop.scene in sight.world.scenes:
        state = joined(state, sight.turned_to(shop.scene).group_name, separator=": ")
    return dotted(state, say("wares-counted", count=shops.count_of_wares(sight, shop)))


def price_list(sight: AnySight, creature: Creature | None, path: str) -> Page:
    prices = market.of(sight).prices

    def price_field(label: Value, name: str, price: int) -> FormField:
        is_own = name in prices or f"={name}" in prices
        return FormField(label, SetPrice.draft(name=name), price, optional=is_own)

    wares = [(key, item) for key, item in sight.ruleset.items.items() if not item.natural]
    listed = [
        Block(title, [price_field(item.name, key, price_of(sight, item)) for key, item in each])
        for title, each in sorting.grouped(wares, lambda ware: ware[1])
    ]
    plain = [
        price_field(key[1:].capitalize(), key[1:], price) for key, price in prices.items() if key[0] == "="
    ]
    add = button(SetPrice, say("price-own-item"))
    return Page(say("page-prices"), [Block(parts=plain, buttons=[add]), *listed], say("prices-lead"))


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
    return dotted(show_discount(shop.discount) if shop.discount else "", *own, pays)


def _left(lot: Lot[Any]) -> Value:
    return "" if lot.left is None else say("lot-left-counted", count=lot.left)


def _for_buyers(sight: AnySight, shop: Shop[Any]) -> Page:
    """In the group chat the page is for no one buyer: whoever presses a button buys."""
    own = [c for c in sight.companions if c.id in sight.viewer.confidants and c.hero]
    buyer = own[0] if len(own) == 1 else None
    actor: dict[str, Any] = {"actor": buyer.id} if buyer else {}
    sources, selling = heaps.heaps(sight), []
    if shop.pays:
        selling.append(button(Sell, shop=shop.id, **actor))
        if any(source.items for source in sources):
            selling.append(button(SellLoot, shop=shop.id, **actor))
    if any(source.money for source in sources):
        selling.append(button(Share, **actor))
    shelves = _shelves(shops.on_sale(sight, shop), lambda lot: _ware(sight, shop, lot, buyer))
    blocks = [Block(buttons=selling), *(shelves or [Block(note=say("shelves-empty"))])]
    purses = [Stat(hero.name, show_money(sight, hero.money)) for hero in own]
    return Page(shop.name, blocks, _terms(sight, shop), purses)


def _shelves(lots: Sequence[Lot[Any]], row: Callable[[Lot[Any]], Row]) -> list[Block]:
    """A few wares make one list, and more are sorted into groups."""
    if len(lots) <= _MOST_UNSORTED:
        return [Block(parts=[*map(row, lots)])] if lots else []
    return [Block(title, [*map(row, each)]) for title, each in sorting.grouped(lots, lambda lot: lot.item)]


def _ware(sight: AnySight, shop: Shop[Any], lot: Lot[Any], buyer: Creature | None) -> Row:
    price = shop.asks(lot.price, 1, buyer.id if buyer else "")
    shown = show_money(sight, price)
    buy = partial(button, Buy, shop=shop.id, lot=lot.id, terms=shown)
    if buyer:
        buy = partial(buy, actor=buyer.id, quoted=price, refusal=cannot_buy(sight, shop, lot, buyer, 1))
    note = dotted(_left(lot), sight.hooks(DisplayHooks).describe_item(lot.item))
    return Row(lot.item.name, shown, note, [buy()])


def _for_the_gm(sight: AnySight, shop: Shop[Any]) -> Page:
    def edit(field: str, primary: bool = False) -> Button:
        return button(EditShop, say(f"shop-field-{field}"), shop=shop.id, field=field, primary=primary)

    if shop.scene == sight.scene_id:
        doors = [button(Haggle, shop=shop.id), button(Buy, shop=shop.id)]
    else:
        doors = [edit("open", primary=bool(shop.lots))]
    if shop.scene:
        doors.append(edit("close"))
    stocking = [button(Stock, say(f"stock-{way}"), shop=shop.id, source=way) for way in ("list", "own")]
    on_sale = {lot.id for lot in shops.on_sale(sight, shop)}

    def row(lot: Lot[Any]) -> Row:
        return Row(
            lot.item.name,
            show_money(sight, lot.price),
            _left(lot) if lot.id in on_sale else say("lot-is-secret"),
            page=f"{TRADE}/{shop.id}/{lot.id}",
        )

    shelves = _shelves(shops.stock(sight, shop), row)
    settings = [
        FormField(say("shop-field-name"), edit("name").draft, shop.name),
        FormField(say("shop-field-pays"), edit("pays").draft, shop.pays),
    ]
    blocks = [
        Block(buttons=doors),
        Block(say("shop-wares"), note="" if shelves else say("shelves-empty"), buttons=stocking),
        *shelves,
        Block(say("shop-settings"), settings, buttons=[edit("remove")]),
    ]
    return Page(shop.name, blocks, dotted(_state(sight, shop), _terms(sight, shop)))


def _lot(sight: AnySight, shop: Shop[Any], lot: Lot[Any]) -> Page:
    edit = partial(EditLot.draft, shop=shop.id, lot=lot.id)
    fields = [
        FormField(say("lot-price"), edit(field="price"), lot.price),
        FormField(
            say("lot-left"),
            edit(field="left"),
            "" if lot.left is None else lot.left,
            hint=say("lot-left-hint"),
            optional=True,
        ),
    ]
    block = Block(parts=fields, buttons=[Button(say("lot-remove"), edit(field="remove"))])
    return Page(lot.item.name, [block], sight.hooks(DisplayHooks).describe_item(lot.item))
