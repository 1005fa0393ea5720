## Shops, prices and sharing out loot

page-trade = Торговля
page-prices = Цены
prices-lead = За одну штуку. С этих цен начинают новые товары в лавках, и от них считается скупка. 0 — цены нет.
action-buy = Купить
action-buy-help = Купить в открытой лавке
action-buy-usage = /buy ТОВАР 2
action-sell = Продать
action-sell-help = Продать свою вещь в открытую лавку
action-sell-usage = /sell ПРЕДМЕТ 2
action-sell-loot = Продать добычу
action-share = Поделить деньги
action-shop = Новая лавка
action-edit-shop = Изменить лавку
action-stock = Добавить товар
action-edit-lot = Изменить товар
action-haggle = Скидка
action-currency = Назвать деньги
action-price = Назначить цену
ask-shop = Какая лавка?
ask-lot = Какой товар?
ask-goods = Что продаётся?
ask-ware-name = Как называется товар?
ask-what-to-sell = Что продать?
ask-discount = Сколько процентов выторговано? Число с минусом — наценка.
ask-price = { $item }: сколько стоит штука? Сейчас { $now }.
lot-is-secret = В секрете: игроки этого товара не видят
currency = Название денег
currency-hint = Одно слово или три формы: «зм» или «крона, кроны, крон».
money-named = { $amount } { $amount ->
        [one] { $one }
        [few] { $few }
       *[other] { $many }
    }
price-own-item = Цена своей вещи
item-price = цена { $price }
shop-field-open = Открыть для отряда
shop-field-close = Закрыть
shop-field-name = Название лавки
shop-field-pays = Скупает за % цены
shop-field-remove = Удалить
shop-is-open = Лавка открыта
shop-is-closed = Закрыта, игроки её не видят
shop-wares = Товары
shop-settings = Лавка
shop-everyone = Всем
shop-discount = скидка { $percent }%
shop-markup = наценка { $percent }%
shop-pays = Скупает вещи за { $percent }% цены
shop-prepared = новая лавка
shop-removed = лавка удалена
shop-stocked = новых товаров: { $count }
shelves-empty = На полках пусто.
no-shops-yet = Лавок пока нет. Наполните лавку заранее и откройте, когда отряд до неё дойдёт.
stock-list = Из списка
stock-own = Свой товар
stock-all = Всё, что есть в списке
wares-counted = товаров: { $count }
lot-price = Цена за штуку
lot-left = Сколько осталось
lot-left-hint = Пусто — без ограничений.
lot-left-counted = { $count ->
        [0] распродано
       *[other] осталось { $count }
    }
lot-endless = Без ограничений
lot-remove = Убрать с полки
lot-changed = { $item } · { $field } { $value }

shop-opened = 🏪 Открыта лавка «{ $shop }», товаров: { $count }. Покупайте и продавайте, когда удобно.
shop-closed = 🏪 Лавка «{ $shop }» закрыта.
shop-changed = 🏪 { $shop }: { $change }
shop-haggled = 🏪 { $shop } · { $who }: { $discount }
item-bought = 🛒 { $who } покупает: { $item } — { $money } ({ $shop })
item-sold = 🪙 { $who } продаёт: { $item } — { $money } ({ $shop })
loot-sold = 🪙 { $who } продаёт из добычи: { $item } — { $money } в общие запасы ({ $shop })
money-shared = 🪙 { $who } делит деньги ({ $heap }). { $among }: каждому { $each }.{ $left ->
        [0] {""}
       *[other] {" "}Остаток: { $left }.
    }
currency-named = 🪙 Деньги теперь считаются так: { $example }.
price-set = 🏷 { $item }: цена { $price }

command-shop-help = Открытая лавка
command-shop-usage = /shop
no-open-shop = Сейчас ни одна лавка не открыта. Лавки открывает мастер.
no-shop = Эта лавка сейчас не открыта.
lot-gone = Этого товара уже нет на полке.
sold-out = { $item }: распродано, последнее уже купили.
too-little-money = Не хватает денег: нужно { $cost }, а в кошельке { $purse }.
price-changed = Цена изменилась: теперь { $price } за штуку. Ничего не куплено.
shop-buys-nothing = «{ $shop }» ничего не скупает
item-has-no-price = { $item }: цены нет. Её может назначить мастер.
too-cheap-to-sell = { $item }: за такое количество ничего не дадут.
party-trades-only = Торговать могут только существа из отряда.
nothing-to-share = Делить нечего: денег нет ни в добыче, ни в общих запасах.
too-little-to-share = { $money } на { $count } не делится.
shop-full = В лавке помещается не больше { $limit } товаров.
too-many-shops = Лавок может быть не больше { $limit }. Удалите ненужные.
too-many-prices = Своих цен может быть не больше { $limit }.
