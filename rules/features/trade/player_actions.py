"""Players buy, sell and share out money. A refusal at any point leaves coins and goods where they were."""

from dataclasses import replace
from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.engine.action import CreatureAction, Menu
from rules.engine.language.phrases import Phrase, Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import holds, lifted
from rules.engine.scene import heaps
from rules.engine.scene.heaps import Source, out_of_reach
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.sight import AnySight
from rules.engine.state.items import Item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Irrelevant, Option, Stale, Step, Steps, insist
from rules.features.gear.loot import contents, remove_from, remove_money
from rules.features.gear.market import show_money
from rules.features.gear.transfers import belongings, how_many, need_count, need_room, owned
from rules.features.trade import shops
from rules.features.trade.shops import LONGEST_STOCK, MOST_LOTS, Lot, Shop

_BUNDLES = (1, 2, 5, 10, 20)


def cannot_buy(sight: AnySight, shop: Shop[Any], lot: Lot[Any], buyer: Creature, count: int) -> Phrase | None:
    if lot.left is not None and count > lot.left and not holds(buyer, "supply"):
        return (
            say("not-so-many", what=lot.item.name, most=lot.left).waivable("supply")
            if lot.left
            else say("sold-out", item=lot.item.name).waivable("supply")
        )
    # Leave that was given with no number in sight is for one piece, and not for the whole shop.
    is_let_off = holds(buyer, "price") and (count == 1 or bool(buyer.permit and buyer.permit.whole))
    if (cost := shop.asks(lot.price, count, buyer.id)) > buyer.money and not is_let_off:
        return say(
            "too-little-money", cost=show_money(sight, cost), purse=show_money(sight, buyer.money)
        ).waivable("price")
    return None


def cannot_sell(sight: AnySight, shop: Shop[Any], item: Item, count: int) -> Phrase | None:
    if lifted(sight, "price"):
        return None
    if not shop.pays:
        return say("shop-buys-nothing", shop=shop.name).waivable("price")
    if item.soundness == 1 and not shops.value_in(sight, shop, item):
        return say("item-has-no-price", item=item.name).waivable("price")
    return (
        None
        if shops.offer_for(sight, shop, item, count)
        else say("too-cheap-to-sell", item=item.name).waivable("price")
    )


class _Deal(CreatureAction):
    menu: ClassVar[Menu] = "page"

    @staticmethod
    def check(sight: AnySight, actor: Creature) -> None:
        if actor.side != "party" or actor.hidden:
            raise Irrelevant("party-trades-only")
        insist(out_of_reach(sight, actor, None))


def _agreed(sight: AnySight, seen: int | None, now: int) -> None:
    if seen not in (None, now):
        raise Stale("price-changed", price=show_money(sight, now))


class Buy(_Deal):
    """Buy from a shop that is open to one's group, out of one's own purse."""

    type: Literal["buy"] = "buy"
    shop: str
    lot: str
    count: int = Field(1, ge=1, le=LONGEST_STOCK)
    quoted: int | None = Field(None, description="What one piece cost when it was offered; a change refuses.")

    label = "action-buy"
    icon = "shopping-basket"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        here = shops.open_here(sight)
        shop = shops.among(here, (yield shops.which(here)))
        cls.check(sight, actor)
        lots = shops.on_sale(sight, shop)
        options = [
            Option(
                lot.id,
                lot.item.name,
                show_money(sight, each := shop.asks(lot.price, 1, actor.id)),
                refusal=cannot_buy(sight, shop, lot, actor, 1),
                also={"quoted": each},
            )
            for lot in lots
        ]
        lot = shops.lot_named(lots, (yield Step("lot", say("ask-item"), options)))
        counts = [
            Option(count, count, show_money(sight, shop.asks(lot.price, count, actor.id)))
            for count in _BUNDLES
            if not cannot_buy(sight, shop, lot, actor, count)
        ]
        yield Step("count", say("ask-count"), counts, "number", 1)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        shop = shops.among(shops.open_here(play), self.shop)
        self.check(play, actor)
        lot = shops.lot_named(shops.on_sale(play, shop), self.lot)
        _agreed(play, self.quoted, shop.asks(lot.price, 1, actor.id))
        insist(cannot_buy(play, shop, lot, actor, self.count))
        need_room(actor, items=1)
        # One whom the GM lets off pays all that is in the purse.
        cost, item = (
            min(actor.money, shop.asks(lot.price, self.count, actor.id)),
            lot.item.but(count=self.count),
        )
        play.tell("item-bought", who=actor, item=item.counted, money=show_money(play, cost), shop=shop.name)
        buyer = play.change(actor, money=actor.money - cost)
        play.hooks(ItemHooks).pick_up_item(play, buyer, item.but(id=play.chance.new_id()))
        if lot.left is not None:
            play.keep(shop.with_lot(lot.but(left=max(0, lot.left - self.count))))


def _buyers(sight: AnySight, here: list[Shop[Any]], item: Item) -> Step:
    options = [
        Option(
            shop.id,
            shop.name,
            show_money(sight, shops.offer_for(sight, shop, item, item.count)),
            refusal=cannot_sell(sight, shop, item, item.count),
        )
        for shop in here
    ]
    return Step("shop", say("ask-shop"), options, obvious=True)


def _wares(sight: AnySight, here: list[Shop[Any]], items: list[Item]) -> Step:
    """Each with the best that is offered for the whole stack."""
    if not items:
        raise Irrelevant("nothing-to-choose")
    options = []
    for item in items:
        offer, best = max((shops.offer_for(sight, shop, item, item.count), n) for n, shop in enumerate(here))
        refusal = cannot_sell(sight, here[best], item, item.count)
        options.append(
            Option(item.id, item.counted, show_money(sight, offer) if offer else "", (item.name,), refusal)
        )
    return Step("item", say("ask-what-to-sell"), options)


def _how_many(sight: AnySight, shop: Shop[Any], item: Item) -> Step:
    """Asked even of a single piece, so that the price is seen before the sale."""
    step = how_many(item.count)
    options = [
        replace(option, hint=show_money(sight, shops.offer_for(sight, shop, item, int(option.value))))
        for option in step.options
        if not cannot_sell(sight, shop, item, int(option.value))
    ]
    return replace(step, options=options, typed_only=False)


def _take_into_stock(play: AnyPlay, shop: Shop[Any], item: Item) -> None:
    """It can be bought back for all that it is worth. What a full shop cannot shelve is gone."""
    if lot := shops.lot_like(shops.on_sale(play, shop), item):
        left = None if lot.left is None else min(LONGEST_STOCK, lot.left + item.count)
        play.keep(shop.with_lot(lot.but(left=left)))
    elif len(shop.lots) < MOST_LOTS:
        ware = shops.as_ware(item, play.chance.new_id())
        lot = Lot(item=ware, price=shops.value_in(play, shop, item), left=min(LONGEST_STOCK, item.count))
        play.keep(shop.with_lot(lot))


def _open_shops(sight: AnySight) -> list[Shop[Any]]:
    if here := shops.open_here(sight):
        return here
    raise Irrelevant("no-shop")


class Sell(_Deal):
    """Sell one's own item to a shop that is open to one's group."""

    type: Literal["sell"] = "sell"
    item: str
    shop: str
    count: int = Field(1, ge=1)

    label = "action-sell"
    icon = "hand-coins"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        here = _open_shops(sight)
        cls.check(sight, actor)
        item = owned(sight, actor, (yield _wares(sight, here, belongings(sight, actor))))
        yield _how_many(sight, shops.among(here, (yield _buyers(sight, here, item))), item)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        shop = shops.among(shops.open_here(play), self.shop)
        self.check(play, actor)
        item = owned(play.known(), actor, self.item, self.count)
        insist(cannot_sell(play, shop, item, self.count))
        money = shops.offer_for(play, shop, item, self.count)
        need_room(actor, money=money)
        sold = item.but(count=self.count).counted
        play.tell("item-sold", who=actor, item=sold, money=show_money(play, money), shop=shop.name)
        loose = play.hooks(ItemHooks).remove_item(play, actor, item, self.count)
        play.change(actor, money=actor.money + money)
        # On the shelf, a secret would be there for all to see.
        if not item.is_concealed:
            _take_into_stock(play, shop, loose.shown())


def _heap(sources: list[Source], name: str) -> Source:
    source = next((source for source in sources if source.id == name), None)
    if source is None:
        raise Stale("item-gone")
    return source


def _which_heap(sight: AnySight, sources: list[Source], otherwise: str) -> Step:
    if not sources:
        raise Irrelevant(otherwise)
    return Step(
        "heap", say("ask-heap"), [Option(s.id, s.title, contents(sight, s)) for s in sources], obvious=True
    )


class SellLoot(_Deal):
    """Sell from the loot, the stash or a fallen creature. The money goes into the stash."""

    type: Literal["sell_loot"] = "sell_loot"
    heap: str
    item: str
    shop: str
    count: int = Field(1, ge=1)

    label = "action-sell-loot"
    icon = "gem"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        here, sources = _open_shops(sight), [source for source in heaps.heaps(sight, actor) if source.items]
        cls.check(sight, actor)
        items = list(_heap(sources, (yield _which_heap(sight, sources, "nothing-to-take"))).items)
        chosen = yield _wares(sight, here, items)
        item = next(item for item in items if item.id == chosen)
        yield _how_many(sight, shops.among(here, (yield _buyers(sight, here, item))), item)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        shop = shops.among(shops.open_here(play), self.shop)
        self.check(play, actor)
        source = _heap(heaps.heaps(play.known(), actor), self.heap)
        item = next((item for item in source.items if item.id == self.item), None)
        if item is None:
            raise Stale("item-gone")
        need_count(self.count, item.count, item.name)
        insist(cannot_sell(play, shop, item, self.count))
        money, sold = shops.offer_for(play, shop, item, self.count), item.but(count=self.count)
        play.tell(
            "loot-sold", who=actor, item=sold.shown().counted, money=show_money(play, money), shop=shop.name
        )
        _take_into_stock(play, shop, remove_from(play, source, sold).shown())
        heaps.add(play, heaps.stash(play), money=money)


def sharers(sight: AnySight) -> list[Creature]:
    return [creature for creature in sight.creatures if creature.hero and not sight.ruleset.is_dead(creature)]


class Share(_Deal):
    """Divide a heap's money evenly among the group's living characters. The odd coins stay."""

    type: Literal["share"] = "share"
    heap: str

    label = "action-share"
    icon = "divide"
    menu: ClassVar[Menu] = "sheet"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        step = _which_heap(sight, [s for s in heaps.heaps(sight, actor) if s.money], "nothing-to-share")
        cls.check(sight, actor)
        yield step

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        self.check(play, actor)
        source, heroes = _heap(heaps.heaps(play.known(), actor), self.heap), sharers(play)
        each = source.money // len(heroes) if heroes else 0
        if not each:
            raise Refusal("too-little-to-share", money=show_money(play, source.money), count=len(heroes))
        for hero in heroes:
            need_room(hero, money=each)
            play.change(hero, money=hero.money + each)
        remove_money(play, source, each * len(heroes))
        play.tell(
            "money-shared",
            who=actor,
            heap=source.title,
            each=show_money(play, each),
            among=joined(*(hero.name for hero in heroes)),
            left=source.money - each * len(heroes),
        )
