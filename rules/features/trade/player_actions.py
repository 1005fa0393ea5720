"""Players buy, sell and share out money. A refusal at any point leaves coins and goods where they were."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.gear import heaps
from rules.engine.gear.belongings import belongings, need_count, need_room
from rules.engine.gear.heaps import LootSource, out_of_reach
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.gear.market import show_money
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived, is_waived_for_viewer
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Asking, Gone, Irrelevant, Option, Stale, Step, insist
from rules.engine.steps.item_prompts import how_many
from rules.features.trade import shops
from rules.features.trade.shops import LONGEST_STOCK, MOST_LOTS, Lot, Shop

_BUNDLES = (1, 2, 5, 10, 20)


def cannot_buy(sight: AnySight, shop: Shop[Any], lot: Lot[Any], buyer: Creature, count: int) -> Phrase | None:
    if lot.left is not None and count > lot.left and not is_waived(buyer, "supply"):
        if not lot.left:
            return say("sold-out", item=lot.item.name).waivable("supply")
        return say("not-so-many", what=lot.item.name, most=lot.left).waivable("supply")
    # A permit that the GM gave without seeing the count is for one piece, not for the whole shop.
    is_let_off = is_waived(buyer, "price") and (count == 1 or bool(buyer.permit and buyer.permit.whole))
    if (cost := shop.asks(lot.price, count, buyer.id)) > buyer.money and not is_let_off:
        return say(
            "too-little-money", cost=show_money(sight, cost), purse=show_money(sight, buyer.money)
        ).waivable("price")
    return None


def cannot_sell(sight: AnySight, shop: Shop[Any], item: Item, count: int) -> Phrase | None:
    if item.lent:
        return item.why_kept
    if is_waived_for_viewer(sight, "price"):
        return None
    if not shop.pays:
        return say("shop-buys-nothing", shop=shop.name).waivable("price")
    if item.soundness == 1 and item.most_worth is None and not shops.value_in(sight, shop, item):
        return say("item-has-no-price", item=item.name).waivable("price")
    if not shops.offer_for(sight, shop, item, count):
        return say("too-cheap-to-sell", item=item.name).waivable("price")
    return None


def _need_trader(sight: AnySight, actor: Creature) -> None:
    """Not in `actor_conditions`: with nothing to trade, the offer is left out and not greyed."""
    if actor.side != "party" or actor.hidden:
        raise Irrelevant("party-trades-only")
    insist(out_of_reach(sight, actor, None))


def _open_shops(sight: AnySight, actor: Creature) -> list[Shop[Any]]:
    if not (here := shops.open_here(sight)):
        raise Gone("no-shop").because(say("no-open-shop"))
    _need_trader(sight, actor)
    return here


class Buy(CreatureAction, type="buy"):
    """Buy from a shop that is open to one's group, out of one's own purse."""

    shop: str
    lot: str
    count: int = Field(1, ge=1, le=LONGEST_STOCK)
    quoted: int | None = Field(None, description="What one piece cost when it was offered; a change refuses.")

    icon = "shopping-basket"
    menu = "page"
    commands = ("buy",)
    listed = Ranks(help_story=112)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        shop = yield from shops.ask(_open_shops(sight, actor))

        def option(lot: Lot[Any]) -> Option:
            each = shop.asks(lot.price, 1, actor.id)
            if self.quoted not in (None, each):
                raise Stale("price-changed", price=show_money(sight, each))
            refusal = cannot_buy(sight, shop, lot, actor, 1)
            return Option(
                lot.id, lot.item.name, show_money(sight, each), refusal=refusal, also={"quoted": each}
            )

        lots = [lot for lot in shops.on_sale(sight, shop) if not self.is_request or lot.id == self.lot]
        lot = yield from shops.ask_lot(lots, option)
        counts = [
            Option(count, count, show_money(sight, shop.asks(lot.price, count, actor.id)))
            for count in _BUNDLES
            if not cannot_buy(sight, shop, lot, actor, count)
        ]
        count = yield Step("count", say("ask-count"), counts, "number", 1)
        insist(cannot_buy(sight, shop, lot, actor, count))
        need_room(actor, items=1)

        def change(play: AnyPlay) -> None:
            # A buyer whom the GM lets off pays all that is in the purse.
            cost, item = min(actor.money, shop.asks(lot.price, count, actor.id)), lot.item.but(count=count)
            play.tell(
                "item-bought", who=actor, item=item.counted, money=show_money(play, cost), shop=shop.name
            )
            buyer = play.change(actor, money=actor.money - cost)
            play.hooks(ItemHooks).pick_up_item(play, buyer, item.but(id=play.chance.new_id()))
            if lot.left is not None:
                play.keep(shop.with_lot(lot.but(left=max(0, lot.left - count))))

        return change


def _ask_sale(
    sight: AnySight, here: list[Shop[Any]], items: Sequence[Item], gone: Refusal
) -> Asking[tuple[Shop[Any], Item, int]]:
    """Asks which item to sell, to which shop, and how many. The hints are what the shops would pay."""

    def paid(shop: Shop[Any], item: Item, count: int) -> Value:
        return show_money(sight, shops.offer_for(sight, shop, item, count))

    options = []
    for item in items:
        offer, best = max((shops.offer_for(sight, shop, item, item.count), n) for n, shop in enumerate(here))
        refusal = cannot_sell(sight, here[best], item, item.count)
        hint = show_money(sight, offer) if offer else ""
        options.append(Option(item.id, item.counted, hint, (item.name,), refusal))
    chosen = yield Step("item", say("ask-what-to-sell"), options, if_unlisted=gone)
    item = next(item for item in items if item.id == chosen)

    def buyer(shop: Shop[Any]) -> Option:
        refusal = cannot_sell(sight, shop, item, item.count)
        return Option(shop.id, shop.name, paid(shop, item, item.count), refusal=refusal)

    shop = yield from shops.ask(here, buyer)
    step = how_many(item.count)
    counts = [
        replace(option, hint=paid(shop, item, int(option.value)))
        for option in step.options
        if not cannot_sell(sight, shop, item, int(option.value))
    ]
    # Asked even of a single piece, so that the price is seen before the sale.
    count = yield replace(step, options=counts, typed_only=False, default=None)
    need_count(count, item.count, item.name)
    insist(cannot_sell(sight, shop, item, count))
    return shop, item, count


def _take_into_stock(play: AnyPlay, shop: Shop[Any], item: Item) -> None:
    """A sold item can be bought back at its full price. What a full shop cannot shelve is gone."""
    if lot := shops.lot_like(shops.on_sale(play, shop), item):
        left = None if lot.left is None else min(LONGEST_STOCK, lot.left + item.count)
        play.keep(shop.with_lot(lot.but(left=left)))
    elif len(shop.lots) < MOST_LOTS:
        ware = shops.as_ware(item, play.chance.new_id())
        lot = Lot(item=ware, price=shops.value_in(play, shop, item), left=min(LONGEST_STOCK, item.count))
        play.keep(shop.with_lot(lot))


class Sell(CreatureAction, type="sell"):
    """Sell one's own item to a shop that is open to one's group."""

    item: str
    shop: str
    count: int = Field(1, ge=1)

    icon = "hand-coins"
    menu = "page"
    commands = ("sell",)
    listed = Ranks(help_story=114)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        here, items = _open_shops(sight, actor), belongings(sight, actor)
        if self.is_request:
            items = [item for item in items if item.id == self.item]
        elif not items:
            raise Irrelevant("nothing-to-choose")
        shop, item, count = yield from _ask_sale(sight, here, items, Stale("item-not-owned", who=actor.name))

        def change(play: AnyPlay) -> None:
            money, sold = shops.offer_for(play, shop, item, count), item.but(count=count).counted
            need_room(actor, money=money)
            play.tell("item-sold", who=actor, item=sold, money=show_money(play, money), shop=shop.name)
            loose = play.hooks(ItemHooks).remove_item(play, play.fresh(actor), item, count)
            play.change(actor, money=actor.money + money)
            # On the shelf, a secret item would be there for all to see.
            if not item.is_concealed:
                _take_into_stock(play, shop, loose.shown())

        return change


def _ask_heap(sight: AnySight, sources: list[LootSource]) -> Asking[LootSource]:
    options = [Option(source.id, source.title, heaps.contents(sight, source)) for source in sources]
    chosen = yield Step("heap", say("ask-heap"), options, obvious=True, if_unlisted=Stale("item-gone"))
    return next(source for source in sources if source.id == chosen)


class SellLoot(CreatureAction, type="sell_loot"):
    """Sell from the loot, the stash or a fallen creature. The money goes into the stash."""

    heap: str
    item: str
    shop: str
    count: int = Field(1, ge=1)

    icon = "gem"
    menu = "page"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        here, sources = _open_shops(sight, actor), [s for s in heaps.heaps(sight, actor) if s.items]
        if not sources and not self.is_request:
            raise Irrelevant("nothing-to-take")
        source = yield from _ask_heap(sight, sources)
        items = [item for item in source.items if not self.is_request or item.id == self.item]
        shop, item, count = yield from _ask_sale(sight, here, items, Stale("item-gone"))

        def change(play: AnyPlay) -> None:
            money, sold = shops.offer_for(play, shop, item, count), item.but(count=count)
            paid = show_money(play, money)
            play.tell("loot-sold", who=actor, item=sold.shown().counted, money=paid, shop=shop.name)
            _take_into_stock(play, shop, heaps.remove_from(play, source, sold).shown())
            heaps.add(play, heaps.stash(play), money=money)

        return change


class Share(CreatureAction, type="share"):
    """Divide a heap's money evenly among the group's living characters. The odd coins stay."""

    heap: str

    icon = "divide"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        if not (sources := [source for source in heaps.heaps(sight, actor) if source.money]):
            raise Irrelevant("nothing-to-share")
        _need_trader(sight, actor)
        source = yield from _ask_heap(sight, sources)

        def change(play: AnyPlay) -> None:
            heroes = [c for c in play.creatures if c.hero and not play.ruleset.is_dead(c)]
            if not heroes or source.money < len(heroes):
                raise Refusal("too-little-to-share", money=show_money(play, source.money), count=len(heroes))
            each, left = divmod(source.money, len(heroes))
            for hero in heroes:
                need_room(hero, money=each)
                play.change(hero, money=hero.money + each)
            heaps.remove_money(play, source, source.money - left)
            share, among = show_money(play, each), joined(*(hero.name for hero in heroes))
            play.tell("money-shared", who=actor, heap=source.title, each=share, among=among, left=left)

        return change
