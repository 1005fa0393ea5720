## The reference

trepet-rule-travel = Travel
trepet-rule-travel-text = A day's march is 12 hours. A cell takes 12 hours divided by its terrain's speed: an hour less while everyone's Fatigue is 4 or under, and otherwise an hour more. Each cell adds points to seven states. Water takes a bridge or a boat.
trepet-rule-land = Cells a day: { $speed }. Points for each cell: { $drift }.
trepet-depot-left = 📦 { $who }: { $depot } stays behind on { $cell } with all that is in it.
trepet-depot-near = 📦 { $who }: { $depot } is within reach again.

## Events that stored logs hold

trepet-entered = { travel-entered }
trepet-discovered = { travel-discovered }
trepet-route-marked = { travel-route-marked }
trepet-route-dropped = { travel-route-dropped }
trepet-time-to-camp = { travel-time-to-camp }
trepet-journey-broken = { travel-journey-broken }
trepet-stopped-by-water = { travel-stopped-by-water }
trepet-loot-left = { travel-loot-left }
trepet-loot-found = { travel-loot-found }
trepet-party-placed = { travel-party-placed }
trepet-atlas-sized = { travel-atlas-sized }
trepet-atlas-painted = { travel-atlas-painted }
trepet-atlas-changed = { travel-atlas-changed }
trepet-place-marked = { travel-place-marked }
trepet-place-removed = { travel-place-removed }
trepet-route = { travel-route }
