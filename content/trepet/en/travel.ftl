## Actions

trepet-action-travel = Travel
trepet-action-travel-help = Choose a route on the world map
trepet-action-travel-usage = /travel H5
trepet-action-march = Onward
trepet-action-halt = Cancel the route
trepet-action-atlas = World map: size
trepet-action-atlas-paint = World map: terrain
trepet-action-atlas-place = World map: a place
trepet-action-atlas-reveal = World map: reveal
trepet-action-atlas-party = World map: the party
trepet-draw = Paint

## Their steps

trepet-ask-destination = Where to?
trepet-route = To { $goal } · cells: { $cells }
trepet-span-between = { $least } to { $most }
trepet-with-camps = With camps, and meals from your supplies.
trepet-route-guessed = Unexplored cells are counted as plains.
trepet-route-breaks = ✋ The journey will break off at { $cell }.
trepet-in-camp = camp at { $cell }
trepet-stretch-day = Until evening
trepet-stretch-whole = The whole way
trepet-stretch-cell = One cell
trepet-stretch-plan = Just mark it
trepet-ask-width = How many cells wide?
trepet-ask-height = How many cells high?
trepet-ask-cells = Which cells?
trepet-speed = cells a day: { $speed }
trepet-atlas-show = Show to the party
trepet-atlas-hide = Hide again
trepet-ask-place-name = What is the place called?
trepet-remove-place = Remove a place
trepet-ask-visibility = Is it seen from afar?
trepet-place-open = Yes
trepet-place-hidden = Hidden: it stops the party

## The map

trepet-atlas = World map
trepet-hours-a-cell = { $hours } h
trepet-by-boat = by boat
trepet-secret-place = hidden
trepet-marched = { $hours } of { $most } h marched

## Events

trepet-entered = 🧭 { $where } · { $span } · { $now }
trepet-discovered = 📍 A new place: { $place }
trepet-route-marked = 🧭 { $route }
trepet-route-dropped = 🧭 The party stays where it is: { $where }.
trepet-time-to-camp = Enough for today: time to make camp (/camp).
trepet-journey-broken = ✋ The party stops.
trepet-stopped-by-water = 🌊 There is water at { $cell }: no way on without a boat or a bridge.
trepet-loot-left = Whatever lay on the ground stays at { $cell }.
trepet-loot-found = Things were left here earlier: /take
trepet-party-placed = 🧭 The party is now at { $where }.
trepet-atlas-sized = The world map is { $width }×{ $height }.
trepet-atlas-painted = World map, { $cells }: { $land }.
trepet-atlas-changed = 🗺 The party's map changes.
trepet-place-marked = A place at { $cell }: { $place }.
trepet-place-removed = Removed from { $cell }: { $place }.

## Refusals

trepet-no-atlas = There is no world map yet. The GM starts one on the desk.
trepet-no-route = No route is marked. Choose one: /travel
trepet-needs-boat = { $cell } cannot be reached: water is in the way, and that takes a boat or a bridge.
trepet-already-there = The party is already there.
trepet-journey-too-long = That is over { $hours } hours away. Pick somewhere nearer.
trepet-nobody-walks = Nobody in the party is conscious.
trepet-no-place = Nothing is marked at { $cell }.

## The reference

trepet-rule-travel = Travel
trepet-rule-travel-text = A day's march is 12 hours. A cell takes 12 hours divided by its terrain's speed: an hour less while everyone's Fatigue is 4 or under, and otherwise an hour more. Each cell adds points to seven states. Water takes a bridge or a boat.
trepet-rule-land = Cells a day: { $speed }. Points for each cell: { $drift }.
trepet-depot-left = 📦 { $who }: { $depot } stays behind on { $cell } with all that is in it.
trepet-depot-near = 📦 { $who }: { $depot } is within reach again.
