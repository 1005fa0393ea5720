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
supplies-used-ahead = 🍞 It will take: { $items }.
supplies-lacking-ahead = { $need ->
        [food] ⚠️ Not enough food for { $who }.
       *[water] ⚠️ Not enough water for { $who }.
    }
time-spent = ⏳ { $span } { $manner }. { $now }.
time-stop-there = Stop there
time-to-the-end = To the end, even if it kills
span-hour = hour
span-day = day
ask-manner = How does the party spend it?
manner-active = On the go
manner-active-about = busy by day, asleep by night
manner-toil = Sleepless
manner-toil-about = up day and night
manner-toil-spent = without sleep
manner-rest = Halt
manner-rest-about = eases fatigue
manner-rest-spent = at a halt
manner-sleep = Sleep
manner-sleep-about = 8 hours are a night's rest
manner-sleep-spent = asleep
manner-lodging = Lodging
manner-lodging-about = bed and board; supplies are spared
manner-lodging-spent = in lodgings
stash-load = load { $weight }/{ $room }
stash-too-heavy = The stash would weigh { $weight }, and the party can carry only { $room }. Get a pack animal, or leave the rest on the ground with /drop.
party-stash-left = 📦 The party cannot carry all of its stash. This stays here: { $items }.
