from rules.engine.feature import Feature, PageRoute
from rules.engine.gear.market import Market
from rules.features.trade import pages
from rules.features.trade.gm_actions import AddShop, EditLot, EditShop, Haggle, Stock
from rules.features.trade.player_actions import Buy, Sell, SellLoot, Share
from rules.features.trade.prices import NameCurrency, SetPrice
from rules.features.trade.shops import Shop

TRADE = Feature(
    actions=(Buy, Sell, SellLoot, Share, AddShop, EditShop, Stock, EditLot, Haggle, NameCurrency, SetPrice),
    records=(Shop, Market),
    pages=(
        PageRoute(pages.TRADE, pages.page, pages.links, section="desk", shelf="world"),
        PageRoute(pages.PRICES, pages.price_list, access="gm_in_private"),
    ),
)
