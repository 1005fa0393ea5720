## Walls

action-wall = Walls and doors
action-wall-help = Draw thin walls: round a room, or on edges
action-wall-usage = /wall B2-F6
action-unwall = Rub out walls
action-unwall-help = Rub out thin walls and doors
action-unwall-usage = /unwall E9/F9
ask-walls = Which cells does the room take? For one wall, type its edge, such as E9/F9.
ask-unwall = Which cells? The walls and doors between them will go.
edge-unreadable = { $one } and { $other } do not share a side. Name two cells that do, such as E9/F9.
edges-crooked = { $first } and { $last } do not lie on one line. A straight wall looks like E9/F9-E12/F12.
no-walls-there = There is no thin wall or door there. Name an edge, such as E9/F9, or the cells on both sides.
walls-drawn = 🧱 Thin walls drawn: { $count }.
walls-erased = 🧱 Walls and doors rubbed out: { $count }.

## Doors

action-door = Door
action-door-help = Place or change a door: closed, locked, secret or open
action-door-usage = /door E9/F9 locked hard Iron key
action-open = Open
action-open-help = Open a door or a chest, by its key, by picking or by force if it is locked
action-open-usage = /open E9
action-close = Close a door
action-close-help = Close a door
action-close-usage = /close E9
ask-door = Which one?
ask-door-place = Where is the door? Pick a cell, or the edge between two (in the chat: E9/F9).
ask-door-state = What kind of door?
door-by-gm = The GM
door-state-open = Open
door-state-closed = Closed
door-state-locked = Locked
door-state-secret = Secret
door-state-none = Wall it up
door-word-open = opened
door-word-closed = shut
door-word-locked = lock
door-word-secret = hidden
door-word-none = remove
door-at = the door at { $door }
door-open-at = Open door { $door }
door-closed-at = Door { $door }
door-locked-at = Locked door { $door }
door-secret-at = Secret door { $door }
no-doors = There is no door or shut chest to be seen on this map.
doors-all-open = Everything in view is open already.
doors-all-shut = Every door in view is closed already.
door-unknown = There is no door to be seen at { $place }.
door-is-open = The door at { $door } is open already.
door-is-shut = The door at { $door } is closed already.
door-blocked = { $who } is in the doorway at { $door }.
door-not-found-yet = { $who } has not found that door. Open it as the GM, or let them /search.
too-many-doors = A map holds at most { $limit } doors.
cell-has-door = The door at { $cell } is shut. Open it first: /open { $cell }.
behind-wall = { $who } is behind a wall or a closed door.
door-placed = 🚪 { $door }
door-removed = 🧱 The door at { $door } is walled up.
door-opened = 🚪 { $who } opens the door at { $door }.
door-opened-by-gm = 🚪 The door at { $door } opens.
door-closed = 🚪 { $who } closes the door at { $door }.
door-closed-by-gm = 🚪 The door at { $door } closes.
door-stuck = 🚪 Something stops the door at { $door } from closing.
door-found = 🚪 { $who } finds a secret door at { $door }!

## Locks and searches

action-search = Search
action-search-help = Look for secret doors and traps nearby
action-search-usage = /search
ask-lock = How hard is it?
ask-lock-key = Which item is its key? Type the name.
ask-lock-method = It is locked. How do you open it?
difficulty-easy = easy
difficulty-usual = usual
difficulty-hard = hard
difficulty-sealed = sealed
lock-handle = Pull
lock-key = 🗝 Try a key
lock-key-word = unlock
lock-pick = Pick the lock
lock-pick-word = lockpick
lock-force = Force it
lock-force-word = break
lock-keyless = No key
lock-key-named = key: { $key }
lock-tried-already = { $who } has tried that and failed. Try another way, or let someone else.
lock-found = 🔒 { $who } tries { $what }: locked. It takes a key, picking or force.
lock-no-key = 🔒 { $who } has no key at hand that fits { $what }.
lock-unlocked = 🗝 { $who } unlocks { $what } with its key.
lock-pick-done = 🔓 { $who } picks the lock of { $what }.
lock-pick-failed = 🔒 { $who } fails to pick the lock of { $what }.
lock-force-done = 💥 { $who } forces { $what }.
lock-force-failed = 🔒 { $who } fails to force { $what }.
search-began = 🔍 { $who } searches around { $cell }.
search-in-vain = Nothing turns up.

## The app's tools

legend-thin-wall = A thin wall: no way through, full cover
app-ui-drafting-room = Drag out a room.
app-ui-drafting-wall = Drag along a line for a wall.
app-ui-drafting-erase = Drag across walls to rub them out.
app-ui-drafting-erase-tap = A tap rubs out one.
app-ui-drafting-hand = Drag to move the map.
app-ui-drafting-closed = Tap a wall for a door.
app-ui-drafting-locked = Tap a wall for a locked door.
app-ui-drafting-secret = Tap a wall for a secret door.
app-ui-grid-by-hand = Set the number of cells across, and drag the grid onto the picture’s.
app-ui-grid-found = This looks like the picture’s grid. Drag or resize it if it is off.
app-ui-grid-coarser = Twice as large
app-ui-grid-finer = Half as large
app-ui-grid-fewer = One cell fewer
app-ui-grid-bit-fewer = Slightly larger cells
app-ui-grid-bit-more = Slightly smaller cells
app-ui-grid-more = One cell more

## Matching the grid to a picture

action-fit-grid = Match the grid
action-fit-grid-help = Match the grid to the map’s picture
action-fit-grid-usage = /grid 23.5 0.3 0.6
ask-grid-fit = How many cells go across the picture? You may add how far from its left and its top the first lines fall, in parts of a cell: 23.5 0.3 0.6.
grid-needs-picture = This map has no picture to match the grid to.
grid-fit-unreadable = “{ $text }” is no grid. Give the cells across, and perhaps two shifts from 0 to 1: 23.5 0.3 0.6.
grid-fitted = 🗺 The grid is matched to the picture: { $size }.
