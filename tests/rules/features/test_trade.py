import pytest

from content.wording import Reader
from rules.engine.display import router
from rules.engine.gear import heaps
from rules.engine.gear.market import show_money
from rules.features.trade import shops
from tests.rules.cauldron import Cauldron
from tests.rules.engine.party import player
from tests.rules.harness import word


@pytest.fixture
def shop(game):
    """Open, with knives at the list's 10 coins and one map at 25. Ира has 100 coins and Боб 30."""
    game.act("shop", name="У брода")
    name = shops.known(game.sight())[0].id
    game.act("stock", shop=name, goods="knife rope")
    game.act("stock", shop=name, source="own", goods="Карта клада", price=25)
    game.change(game.ira, money=100, items=())
    game.change(game.bob, money=30, items=())
    game.act("edit_shop", shop=name, field="open")
    return name


def lot(game, name):
    return next(lot for lot in shops.known(game.sight())[0].lots if lot.item.name.ru == name)


def buying(game, shop, name, who, **more):
    return {"shop": shop, "lot": lot(game, name).id, "by": player(who), **more}


def test_whatever_has_a_price_is_in_the_list_and_nearly_all_of_the_list_has_one(game):
    items, prices = game.ruleset.items, game.ruleset.prices
    assert prices.keys() <= items.keys()
    assert {key for key, item in items.items() if not item.natural} - prices.keys() <= {"cache", "blueprint"}


def test_coins_and_goods_change_hands(game, shop):
    game.act("buy", **buying(game, shop, "Нож", game.ira, count=3))
    assert (game[game.ira].money, game.count(game.ira, "Нож")) == (70, 3)
    assert "Нож ×3 — 30 монет" in game.said(gm=False)
    game.act("sell", by=player(game.ira), shop=shop, item=game.item(game.ira, "Нож").id)
    assert (game[game.ira].money, game.count(game.ira, "Нож")) == (75, 2)


def counter(game, shop):
    """The wares as Ира sees them, with their prices."""
    rows = router.page(game.sight(player(game.ira)), None, f"trade/{shop}").blocks[1].parts
    return {Reader("ru")(row.title): Reader("ru")(row.value) for row in rows}


def test_a_deleted_entry_leaves_the_shelf_but_its_owner_can_still_sell_it(game, shop):
    scythe = Cauldron(game).new("item", "Коса").set(price="40")
    game.act("stock", shop=shop, goods=scythe.key)
    game.act("buy", **(order := buying(game, shop, "Коса", game.ira)))
    scythe.delete()
    assert "Коса" not in counter(game, shop)
    assert game.refused("buy", **order) == "lot-gone"
    game.act("sell", by=player(game.ira), shop=shop, item=game.item(game.ira, "Коса").id)
    assert game[game.ira].money == 100 - 40 + 20


def test_a_ware_follows_its_entry_but_keeps_a_price_of_the_shops_own(game, shop):
    scythe = Cauldron(game).new("item", "Коса").set(price="40")
    game.act("stock", shop=shop, goods=scythe.key)
    order = buying(game, shop, "Коса", game.ira)
    scythe.set(name="Серп", price="25", weight="3")
    assert counter(game, shop)["Серп"] == "25 монет"
    game.act("buy", **order)
    assert (game[game.ira].money, game.item(game.ira, "Серп").weight) == (75, 3)
    game.act("edit_lot", shop=shop, lot=order["lot"], field="price", value=7)
    scythe.set(price="90")
    assert counter(game, shop)["Серп"] == "7 монет"


def test_a_secret_entry_is_left_out_of_the_whole_list(game, shop):
    Cauldron(game).new("item", "Клинок теней").set(price="40", hidden=True)
    game.act("stock", shop=shop, goods="all")
    assert "Клинок теней" not in [lot.item.name.ru for lot in shops.known(game.sight())[0].lots]


def test_a_ware_is_off_sale_while_its_entry_is_secret(game, shop):
    blade = Cauldron(game).new("item", "Клинок теней").set(price="40")
    game.act("stock", shop=shop, goods=blade.key)
    blade.set(hidden=True)
    assert list(counter(game, shop)) == ["Нож", lot(game, "Верёвка").item.name.ru, "Карта клада"]
    assert game.refused("buy", **buying(game, shop, "Клинок теней", game.ira)) == "lot-gone"
    blade.set(hidden=False)
    assert "Клинок теней" in counter(game, shop)


def test_restocking_adds_to_what_is_left(game, shop):
    game.act("stock", shop=shop, source="own", goods="Карта клада", count=3)
    assert (lot(game, "Карта клада").left, lot(game, "Карта клада").price) == (4, 25)


def test_the_last_one_goes_once(game, shop):
    game.act("buy", **buying(game, shop, "Карта клада", game.ira))
    assert game.refused("buy", **buying(game, shop, "Карта клада", game.bob)) == "sold-out"
    assert (game[game.bob].money, game[game.bob].items) == (30, ())


def test_too_little_money_is_refused_with_both_sums(game, shop):
    assert game.refused("buy", **buying(game, shop, "Нож", game.bob, count=4)) == "too-little-money"
    game.change(game.bob, money=24)
    option = game.step("buy", by=player(game.bob)).options[-1]
    assert (
        Reader("en")(option.refusal) == "Too little money: it costs 25 coins, and the purse holds 24 coins."
    )


def test_what_cannot_be_carried_is_not_paid_for(game, shop):
    game.act("edit_lot", shop=shop, lot=lot(game, "Нож").id, field="price", value="0")
    game.refused("buy", **buying(game, shop, "Нож", game.ira, count=9999))
    assert (game[game.ira].money, game[game.ira].items) == (100, ())


def test_a_haggled_discount_is_one_characters_and_rounds_for_the_shop(game, shop):
    game.act("haggle", shop=shop, buyer=game.bob, percent=10)
    game.act("buy", **buying(game, shop, "Карта клада", game.bob))
    game.act("buy", **buying(game, shop, "Нож", game.ira))
    assert (game[game.bob].money, game[game.ira].money) == (30 - 23, 90)


def test_no_discount_makes_money_out_of_nothing(game, shop):
    game.act("haggle", shop=shop, buyer=game.ira, percent=80)
    game.act("buy", **buying(game, shop, "Нож", game.ira))
    game.act("hand", actor=game.ira, to=game.bob, item=game.item(game.ira, "Нож").id)
    game.act("sell", actor=game.bob, shop=shop, item=game.item(game.bob, "Нож").id)
    assert (game[game.ira].money, game[game.bob].money) == (98, 32)


def test_a_price_that_has_changed_since_the_offer_buys_nothing(game, shop):
    game.act("haggle", shop=shop, percent=-50)
    assert game.refused("buy", **buying(game, shop, "Нож", game.ira, quoted=10)) == "price-changed"
    assert game.act("buy", **buying(game, shop, "Нож", game.ira, quoted=15))[game.ira].money == 85


def test_a_plain_item_sells_once_the_gm_prices_it_and_can_be_bought_back(game, shop):
    game.act("give", creature=game.ira, item="Рубин")
    sale = {"by": player(game.ira), "shop": shop, "item": game.item(game.ira, "Рубин").id}
    assert game.refused("sell", **sale) == "item-has-no-price"
    game.act("price", name="рубин", value="41").act("sell", **sale)
    assert (game[game.ira].money, lot(game, "Рубин").left, lot(game, "Рубин").price) == (120, 1, 41)
    assert game.refused("sell", **sale) == "item-not-owned"


def test_loot_is_sold_into_the_stash_and_shared_evenly(game, shop):
    game.act("loot", item="sword").act("loot", item="money", count=1, heap="stash")
    loot = heaps.loot(game.sight())
    game.act("sell_loot", by=player(game.bob), shop=shop, heap=loot.id, item=loot.items[0].id)
    game.act("share", by=player(game.bob), heap="stash")
    assert [game[game.ira].money, game[game.bob].money, heaps.stash(game.sight()).money] == [115, 45, 1]
    assert game.refused("share", by=player(game.bob), heap="stash") == "too-little-to-share"


def test_a_closed_shop_is_the_gms_secret(game, shop):
    ware = buying(game, shop, "Нож", game.ira)
    game.act("edit_shop", shop=shop, field="close")
    seen = game.sight(player(game.ira))
    assert "Карта клада" not in repr(seen.world)
    assert router.page(seen, None, f"trade/{shop}") is None
    assert game.refused("buy", **ware) == "no-shop"
    assert game.refused("edit_shop", by=player(game.ira), shop=shop, field="open") == "gm-only"


def test_nobody_shops_in_a_fight_or_with_anothers_purse(game, shop):
    assert game.refused("buy", **buying(game, shop, "Нож", game.ira, actor=game.bob)) == "not-your-creature"
    assert game.act("fight").refused("buy", **buying(game, shop, "Нож", game.ira)) == "after-the-fight"


@pytest.mark.parametrize(
    ("named", "language", "sums"),
    [
        ("крона, кроны, крон", "ru", ["1 крона", "2 кроны", "11 крон", "21 крона"]),
        ("crown, crowns", "en", ["1 crown", "2 crowns", "11 crowns", "21 crowns"]),
        ("зм", "ru", ["1 зм", "2 зм", "11 зм", "21 зм"]),
    ],
)
def test_the_gm_names_the_currency(game, named, language, sums):
    sight = game.act("currency", value=named).sight()
    assert [Reader(language)(show_money(sight, amount)) for amount in (1, 2, 11, 21)] == sums


def test_every_page_of_a_shop_can_be_worded(game, shop):
    keys = ("trade", "prices", f"trade/{shop}", f"trade/{shop}/{lot(game, 'Нож').id}")
    theirs = [router.page(game.sight(player(game.ira)), None, key) for key in keys]
    assert [page is not None for page in theirs] == [False, False, True, False]
    word([theirs, [router.page(game.sight(), None, key).blocks for key in keys]])


def test_a_half_worn_sword_fetches_half_and_cheapens_no_sound_one(game, shop):
    worn = {"farlands": {"wear": 4}, "trepet": {"quality": 4, "wear": 3}}[game.ruleset.name]
    sword = game.ruleset.items["sword"]
    game.change(game.ira, items=(sword.but(id="worn", **worn), sword.but(id="sound")))
    assert game.act("sell", by=player(game.ira), shop=shop, item="worn")[game.ira].money == 100 + 15
    assert lot(game, "Меч").price == 30
    assert game.act("sell", by=player(game.ira), shop=shop, item="sound")[game.ira].money == 115 + 30
