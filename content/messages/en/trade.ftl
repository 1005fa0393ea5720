## Shops, prices and sharing out loot

page-trade = Trade
page-prices = Prices
prices-lead = For one piece. New wares start from these, and shops pay a share of them. 0 means no price.
action-buy = Buy
action-buy-help = Buy from the open shop
action-buy-usage = /buy ITEM 2
action-sell = Sell
action-sell-help = Sell your item to the open shop
action-sell-usage = /sell ITEM 2
action-sell-loot = Sell loot
action-share = Share the money
action-shop = New shop
action-edit-shop = Change a shop
action-stock = Add wares
action-edit-lot = Change a ware
action-haggle = Discount
action-currency = Name the currency
action-price = Set a price
ask-shop = Which shop?
ask-lot = Which goods?
ask-goods = What is for sale?
ask-ware-name = What is it called?
ask-what-to-sell = Sell what?
ask-discount = How many per cent were haggled off? A negative number is a mark-up.
ask-price = { $item }: what does one cost? It is { $now } now.
lot-is-secret = Secret: the players do not see this ware
currency = The currency
currency-hint = One word, or the singular and the plural: “gp” or “crown, crowns”.
money-named = { $amount } { $amount ->
        [one] { $one }
        [2] { $few }
       *[other] { $many }
    }
price-own-item = Price an item of your own
item-price = worth { $price }
shop-field-open = Open to the party
shop-field-close = Close
shop-field-name = The shop's name
shop-field-pays = Pays % of the price
shop-field-remove = Delete
shop-is-open = The shop is open
shop-is-closed = Closed, and unseen by the players
shop-wares = Wares
shop-settings = The shop
shop-everyone = Everyone
shop-discount = { $percent }% off
shop-markup = { $percent }% mark-up
shop-pays = Buys your goods at { $percent }% of their price
shop-prepared = a new shop
shop-removed = deleted
shop-stocked = wares added: { $count }
shelves-empty = The shelves are empty.
no-shops-yet = No shops yet. Stock one in advance, and open it when the party gets there.
stock-list = From the list
stock-own = One of your own
stock-all = Everything in the list
wares-counted = wares: { $count }
lot-price = Price for one
lot-left = How many are left
lot-left-hint = Empty means no limit.
lot-left-counted = { $count ->
        [0] sold out
       *[other] { $count } left
    }
lot-endless = No limit
lot-remove = Take off the shelf
lot-changed = { $item } · { $field } { $value }

shop-opened = 🏪 “{ $shop }” is open; wares: { $count }. Buy and sell in your own time.
shop-closed = 🏪 “{ $shop }” is closed.
shop-changed = 🏪 { $shop }: { $change }
shop-haggled = 🏪 { $shop } · { $who }: { $discount }
item-bought = 🛒 { $who } buys { $item } for { $money } ({ $shop })
item-sold = 🪙 { $who } sells { $item } for { $money } ({ $shop })
loot-sold = 🪙 { $who } sells loot: { $item } for { $money }, into the stash ({ $shop })
money-shared = 🪙 { $who } shares out the money ({ $heap }). { $among }: { $each } each.{ $left ->
        [0] {""}
       *[other] {" "}Left over: { $left }.
    }
currency-named = 🪙 Money is now counted like this: { $example }.
price-set = 🏷 { $item } is worth { $price }

command-shop-help = The open shop
command-shop-usage = /shop
no-open-shop = No shop is open now. The GM opens them.
no-shop = That shop is not open now.
lot-gone = That is no longer on the shelf.
sold-out = { $item }: sold out, the last one has been bought.
too-little-money = Too little money: it costs { $cost }, and the purse holds { $purse }.
price-changed = The price has changed to { $price } apiece. Nothing was bought.
shop-buys-nothing = “{ $shop }” buys nothing
item-has-no-price = { $item } has no price. The GM can set one.
too-cheap-to-sell = { $item }: so few would fetch nothing.
party-trades-only = Only the party's creatures can trade.
nothing-to-share = Nothing to share: there is no money in the loot or the stash.
too-little-to-share = { $money } cannot be shared among { $count }.
shop-full = A shop holds at most { $limit } wares.
too-many-shops = There can be at most { $limit } shops. Delete some.
too-many-prices = There can be at most { $limit } prices of your own.
