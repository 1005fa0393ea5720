## The GM's desk: several creatures at once, the map, encounters and options

action-each = To several, or in secret
ask-each-action = Do what?
ask-each-creatures = Who is it done to?
ask-each-secret = Tell everyone? In secret, the bot writes to its own player alone. Companions see no gift and no roll, but always see health, statuses and the numbers on a sheet.
each-party = The whole party
each-enemy = All the enemies
each-openly = Openly
each-secretly = In secret: no announcement
each-unknown = “{ $text }” cannot be done that way. These can: { $known }.
each-refused = { $who } — { $why } Nothing has changed for anyone.

ask-cells = Which cells?
ask-npc-where = Where?
ask-npc-cells = On which cells? Each gets one creature.
npc-anywhere = Anywhere free
npc-on-cells = On cells
cells-everywhere = the whole map
cells-counted = { $count } { $count ->
        [one] cell
       *[other] cells
    }
creature-stays-hidden = { $who } will stay hidden even when the fog lifts.

action-fog = Fog
action-fog-help = Cover cells with fog, or lift it
action-fog-usage = /fog lift B2-D5
ask-fog = Do what with the fog?
fog-lift = Lift
fog-cover = Cover
fog-lift_all = Lift all
fog-cover_all = Cover all
fog-laid = 🌫 Fog settles: { $cells }
fog-lifted = 🌤 The fog lifts: { $cells }
no-fog = There is no fog on the map.

action-new-map = New map
action-resize = Map size
action-backdrop = Map from a picture
ask-new-map = What size, such as 20×15? The party moves to the new map; enemies and loot are cleared away.
ask-resize = It is { $now } now. What size will it be? The map grows and shrinks on the right and at the bottom.
ask-map-fog = Do the players see the map at once?
ask-backdrop = Which picture goes under the grid?
ask-columns = How many cells across?
map-open = Yes, show it
map-fog-stays = Only where there is no fog now
map-fogged = No, cover it with fog
backdrop-keep = Keep this one, change the grid
action-enter = Bring the party in
ask-entrance = Where does the party enter the map?
entrance-awaited = The whole map is in fog. When it is ready, press “Bring the party in” and pick a cell.
party-has-entered = The party is already on the map.
map-made = 🗺 A new map, { $size }.
map-changed = 🗺 The party comes to a new place.
map-resized = 🗺 The map is now { $size }.
backdrop-laid = 🗺 The map has a new picture, { $size }.
backdrop-removed = 🗺 The map’s picture is taken away.
size-unreadable = “{ $text }” is not a size. Give the width and the height: 20×15.
size-outside = A map cannot be { $size }: each side is from { $least } to { $most } cells.
size-follows-picture = The picture sets the size. Lay it again with another number of cells, or take it away.

action-portrait = Portrait
ask-portrait = Which picture?
picture-remove = Remove the picture
portrait-set = 🖼 { $who } has a new portrait.
portrait-cleared = 🖼 { $who } no longer has a portrait.
picture-unknown = The campaign has no such picture. Upload it again.

page-encounters = Encounters
encounters-lead = An encounter keeps the map, its fog, its loot and the GM’s creatures. Players never learn of it. Loading one replaces all of those on the present map.
encounters-counted = Saved: { $count }
creatures-counted = { $count } { $count ->
        [one] creature
       *[other] creatures
    }
action-save-encounter = Save this map
action-load-encounter = Load an encounter
action-delete-encounter = Delete an encounter
ask-encounter-name = What is the encounter called?
ask-encounter-load = Load which? The present map, enemies and loot are cleared away.
ask-encounter-delete = Delete which?
encounter-overwrite = overwrite
encounter-load = Load
encounter-delete = Delete
encounter-saved = 💾 The encounter “{ $name }” is saved: { $summary }.
encounter-loaded = 💾 The encounter “{ $name }” is loaded.
encounter-deleted = 🗑 The encounter “{ $name }” is deleted.
no-encounters = No encounters are saved yet.
encounter-unknown = There is no such encounter.
too-many-encounters = { $limit } encounters are saved, which is the most. Delete some.

page-options = House rules
options-changed = { $count ->
        [0] All as by default
       *[other] Changed: { $count }
    }
offer-failed = A fault in the program keeps this from working now. Everything else does.
page-failed = A fault in the program kept this page from opening. Everything else works.
