"""Shops, prices and sharing out loot."""

from rules.engine.action import Action
from rules.features.trade.gm_actions import AddShop, EditLot, EditShop, Haggle, Stock
from rules.features.trade.player_actions import Buy, Sell, SellLoot, Share
from rules.features.trade.prices import NameCurrency, SetPrice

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
