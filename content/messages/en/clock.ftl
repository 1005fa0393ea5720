action-time = Pass time
action-time-help = advance the game clock
action-time-usage = /time 8h
ask-span = { $now }. How much time passes?
time-passed = ⏳ { $span } later. { $now }.
clock-moment = Day { $day }, { $time }
span-days = { $count } d
span-hours = { $count } h
span-minutes = { $count } min
span-unreadable = “{ $text }” is not a span of time. Try 30m, 8h or 1d 4h.
span-outside = A span can be from a minute to { $days } days.
span-is-moment = “{ $text }” looks like a time of day or a date, but a length of time is needed here. Try 1h 30m, 8h or 1d 4h.
not-in-a-fight = Not during a fight.
time-go = Let the time pass
time-ahead = { $span } → { $then }
time-danger = ⚠️ { $who }: { $danger }
time-danger-at = { $danger } ({ $where })
time-death = { $who } ({ $cause })
time-death-by-harm = wounds
time-stopped = ⛔ The clock stops, or it would kill { $deaths }. Help them, or the GM may go on with /time.
supplies-used = 🍞 Eaten and drunk: { $items }.
supplies-lacking = { $need ->
        [food] ⚠️ No food for { $who }.
       *[water] ⚠️ No water for { $who }.
    }
