"""Shops, prices and sharing out loot."""

from rules.core.action import Action
from rules.core.trade.dealing import Buy, Sell, SellLoot, Share
from rules.core.trade.keeping import AddShop, EditLot, EditShop, Haggle, Stock
from rules.core.trade.pricing import NameCurrency, SetPrice

TRADE_ACTIONS: tuple[type[Action], ...] = (
    Buy,
    Sell,
    SellLoot,
    Share,
    AddShop,
    EditShop,
    Stock,
    EditLot,
    Haggle,
    NameCurrency,
    SetPrice,
)
