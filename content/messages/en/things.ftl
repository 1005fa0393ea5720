## Things and money changing hands

action-hand = Hand over
action-hand-help = Hand an item to a companion
action-hand-usage = /hand ITEM NAME 2
action-split = Split the stack
action-stash = Put in the stash
action-stash-help = Put an item in the party’s stash
action-stash-usage = /stash ITEM 2
action-show = Show the party
action-pay = Pay
action-pay-help = Spend or hand over money
action-pay-usage = /pay NAME 10
action-take = Take
action-take-help = Take from loot or the stash
action-take-usage = /take loot ITEM 2
action-loot = Lay out loot
action-loot-help = Lay out loot: an item or money
action-loot-usage = /loot ITEM 2
ask-count-of = How many? Up to { $most }.
ask-heap = Take from where?
ask-loot = Lay out what?
ask-clear = Clear which?
ask-where = Where?
heap-stash = Party stash
heap-loot = Loot
heap-on-cell = On the ground, { $cell }
loot-clear = Clear a heap away
loot-on-cell = On a cell…
pay-away = Spend it
take-everything = Take everything
field-money = Money
money = { $amount } { $amount ->
        [one] coin
       *[other] coins
    }

item-handed = 🤝 { $who } → { $to }: { $item }
item-split = { $who } splits a stack of “{ $item }”: { $kept } and { $part }.
item-stashed = 📦 { $who } puts in the stash: { $item }
item-shown = 👁 { $who } shows the party: { $item }
item-taken = 🫳 { $who } takes: { $item } ({ $heap })
money-spent = 🪙 { $who } spends { $money }
loot-laid = 💰 { $heap }: + { $item }
heap-cleared = 🗑 The GM clears away: { $heap }

item-gone = It is no longer there: someone was quicker.
item-not-owned = { $who } has no such item, or cannot part with it.
not-so-many = { $what }: only { $most } left.
split-too-many = { $item }: only part of a stack can be split off.
no-companions = There are no companions here.
not-a-companion = Only a living companion can be handed things.
no-money = { $who } has no money.
no-heaps = Nothing is laid out.
nothing-to-take = There is nothing to take: no loot, and the stash is empty.
nothing-to-show = There is nothing to show. Secret items appear only in the app and in the private chat.
too-much-money = { $who } cannot carry more than { $limit } coins.
heap-full = { $heap } holds at most { $items } items and { $money } coins.
cannot-handle = { $who } is in no state to handle things.
after-the-fight = That has to wait until the fight is over.
own-turn-only = In a fight, that can be done only in one’s own turn.
too-far-to-reach = Out of reach: stand next to { $cell }.
