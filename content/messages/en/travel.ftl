## Actions

action-travel = Travel
action-travel-help = Choose a route on the world map
action-travel-usage = /travel H5
action-march = Onward
action-via = By way of…
action-via-help = Lead the marked route through a cell or a place
action-via-usage = /via F4
action-halt = Cancel the route
action-atlas = Start or resize the world map
action-atlas-paint = World map: terrain
action-atlas-place = World map: a place
action-atlas-reveal = World map: reveal
action-atlas-party = World map: the party
action-allow-route = Decide on the route
travel-topic = Route
travel-draw = Paint

## Their steps

travel-ask-destination = Where to?
travel-route = To { $goal } · cells: { $cells }
travel-span-between = { $least } to { $most }
travel-with-camps = With camps, and meals from your supplies.
travel-route-guessed = Unexplored cells are counted as plains.
travel-route-breaks = ✋ The journey will break off at { $cell }.
travel-in-camp = camp at { $cell }
travel-stretch-day = Until evening
travel-stretch-whole = The whole way
travel-stretch-cell = One cell
travel-stretch-plan = Only mark the route
travel-ask-width = How many cells wide?
travel-ask-height = How many cells high?
travel-ask-cells = Which cells?
travel-speed = { $speed ->
        [one] { $speed } cell a day
       *[other] { $speed } cells a day
    }
travel-atlas-show = Reveal to the party
travel-atlas-hide = Hide again
travel-ask-place-name = What is the place called?
travel-remove-place = Remove a place
travel-ask-visibility = Will the party see it?
travel-place-open = Seen from afar
travel-place-hidden = Hidden until the party walks in
travel-propose = Propose it to the GM
travel-ask-change = Do what?
travel-verdict-yes = Yes
travel-verdict-no = No
travel-matter-route = The party would like to go. { $route }
travel-ask-way = Which way?
travel-way-quick = The quick way
travel-way-known = The known way
travel-unexplored = unexplored cells: { $cells }
travel-ask-waypoint = Through which cell?
travel-through = by way of { $cells }

## The map

travel-atlas = World map
travel-by-boat = by boat
travel-secret-place = { $name } (hidden)
travel-marched = { $hours } of { $most } h marched

## Events

travel-entered = 🧭 { $where } · { $span } · { $now }
travel-gist-reached = The party reaches { $where }. { $now }
travel-discovered = 📍 A new place: { $place }
travel-route-marked = 🧭 { $route }
travel-route-proposed = 🧭 { $who } proposes to go. { $route }. It waits for the GM.
travel-somebody = One of the party
travel-route-dropped = 🧭 The party stays where it is: { $where }.
travel-time-to-camp = Enough for today: time to make camp (/camp).
travel-journey-broken = ✋ The party stops.
travel-stopped-by-water = 🌊 There is water at { $cell }: no way on without a boat or a bridge.
travel-loot-left = Whatever lay on the ground stays at { $cell }.
travel-loot-found = Things were left here earlier: /take
travel-party-placed = 🧭 The party is now at { $where }.
travel-atlas-sized = The world map is { $width }×{ $height }.
travel-atlas-painted = World map, { $cells }: { $land }.
travel-atlas-changed = 🗺 The party's map changes.
travel-place-marked = A place at { $cell }: { $place }.
travel-place-removed = Removed from { $cell }: { $place }.

## Refusals

travel-unknown-place = The world map shows no place called “{ $name }”. Name a known place, or a cell such as C5.
travel-no-atlas = There is no world map yet. The GM starts one on the page “Places”.
travel-no-route = No route is marked. Choose one: /travel
travel-needs-boat = { $cell } cannot be reached: water is in the way, and that takes a boat or a bridge.
travel-already-there = The party is already there.
travel-journey-too-long = That is over { $hours } hours away. Pick somewhere nearer.
travel-nobody-walks = Nobody in the party is conscious.
travel-has-no-say = { $who } is in no state to choose the way.
travel-no-place = Nothing is marked at { $cell }.
travel-too-many-places = The map already has { $limit } places, and takes no more.
travel-too-many-waypoints = The route already has { $limit } waypoints, and takes no more.
travel-waypoint-taken = { $cell } is already a stop of the route. Pick another cell.
