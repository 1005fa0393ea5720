## Things and money changing hands

action-hand = Передать
action-hand-help = Передать вещь спутнику
action-hand-usage = /hand ПРЕДМЕТ ИМЯ 2
action-split = Разделить стопку
action-stash = В общие запасы
action-stash-help = Положить вещь в общие запасы
action-stash-usage = /stash ПРЕДМЕТ 2
action-show = Показать отряду
action-pay = Заплатить
action-pay-help = Потратить или передать деньги
action-pay-usage = /pay ИМЯ 10
action-take = Взять
action-take-help = Взять из добычи или общих запасов
action-take-usage = /take добыча ПРЕДМЕТ 2
action-loot = Выложить добычу
action-loot-help = Выложить добычу: вещь или деньги
action-loot-usage = /loot ПРЕДМЕТ 2
ask-count-of = Сколько? Можно до { $most }.
ask-heap = Откуда взять?
ask-loot = Что выложить?
ask-clear = Что убрать?
ask-where = Куда?
heap-stash = Общие запасы
heap-loot = Добыча
heap-on-cell = На земле, { $cell }
loot-clear = Убрать выложенное
loot-on-cell = На клетку…
pay-away = Потратить
take-everything = Взять всё
field-money = Деньги
money = { $amount } { $amount ->
        [one] монета
        [few] монеты
       *[other] монет
    }

item-handed = 🤝 { $who } → { $to }: { $item }
item-split = { $who } делит стопку «{ $item }»: { $kept } и { $part }.
item-stashed = 📦 { $who } кладёт в общие запасы: { $item }
item-shown = 👁 { $who } показывает отряду: { $item }
item-taken = 🫳 { $who } берёт: { $item } ({ $heap })
money-spent = 🪙 { $who } тратит: { $money }
loot-laid = 💰 { $heap }: + { $item }
heap-cleared = 🗑 Мастер убирает вещи: { $heap }

item-gone = Этого там уже нет: кто-то успел раньше.
item-not-owned = { $who }: такой вещи нет, или с ней нельзя расстаться.
not-so-many = { $what }: есть только { $most }.
split-too-many = { $item }: отделить можно только часть стопки.
no-companions = Рядом нет спутников.
not-a-companion = Передать можно только живому спутнику.
no-money = { $who }: денег нет.
no-heaps = Ничего не выложено.
nothing-to-take = Брать нечего: нет ни добычи, ни общих запасов.
nothing-to-show = Показывать нечего. Тайные вещи видны только в приложении и в личном чате.
too-much-money = { $who }: больше { $limit } монет не унести.
heap-full = { $heap }: здесь помещается не больше { $items } предметов и { $money } монет.
cannot-handle = { $who } сейчас не может распоряжаться вещами.
after-the-fight = Это можно сделать только после боя.
own-turn-only = В бою это можно только в свой ход.
too-far-to-reach = Не дотянуться: нужно стоять рядом с { $cell }.
