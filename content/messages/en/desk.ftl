## The GM's desk: several creatures at once, the map, encounters and options

action-each = To several, or in secret
ask-each-action = Do what?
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
npc-at-cell = { $name }, on cell { $cell }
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
ask-fog = Cover cells with fog, or lift it?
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
ask-new-map = What size, such as 20×15? The party moves to the new map, and this one is saved.
ask-resize = It is { $now } now. What size will it be? The map grows and shrinks on the right and at the bottom.
ask-map-fog = Do the players see the map at once?
ask-map-fog-later = When the party comes here, will they see the whole map?
ask-backdrop = Which picture goes under the grid?
ask-columns = How many cells across?
map-open = Yes, show it
map-fog-stays = Only where there is no fog now
map-fogged = No, cover it with fog
backdrop-keep = Keep this one, change the grid
action-enter = Bring the party in
action-enter-help = Put the party on a new map that is all in fog
action-enter-usage = /enter B4
ask-entrance = Where does the party enter the map?
entrance-awaited = The whole map is in fog. When it is ready, press “Bring the party in” or send /enter, and pick a cell.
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

page-encounters = Maps
encounters-lead = A map that the party leaves keeps its enemies, loot and explored ground. Off stage you prepare one unseen, even during a fight.
encounters-counted = Saved: { $count }
creatures-counted = { $count } { $count ->
        [one] creature
       *[other] creatures
    }
action-save-encounter = Save a copy of this map
action-load-encounter = Go to a saved map
action-delete-encounter = Delete a saved map
ask-encounter-name = What is the map called?
ask-encounter-load = Which map does the party go to?
ask-encounter-delete = Delete which?
encounter-overwrite = overwrite
encounter-load = Go there
encounter-delete = Delete
encounter-saved = 💾 The map “{ $name }” is saved: { $summary }.
encounter-loaded = 💾 The party is on the map “{ $name }”.
encounter-deleted = 🗑 The map “{ $name }” is deleted.
no-encounters = No maps are saved yet.
encounter-unknown = There is no such map.
too-many-maps = { $limit } maps are saved, which is the most, and there is no room for one more. Delete some on the page “Maps”.
action-new-map-off-stage = New map off stage
action-prepare-map = Prepare
action-close-map = Back to the party
action-rename-map = Rename
action-copy-map = Copy
ask-map-size = What size, such as 20×15?
ask-map-prepare = Prepare which map?
ask-map-rename = Rename which map?
ask-map-copy = Copy which map?
map-start-over = Start over
map-has-party = the party is here
map-has-group = here: { $group }
map-is-off-stage = open off stage
map-kept = 💾 The map that was left is saved as “{ $name }”.
map-opened = 🎭 “{ $name }” is open off stage. The players see nothing that you do here.
map-closed = 💾 “{ $name }” is saved, and you are back with the party.
map-renamed = 💾 The map “{ $was }” is now called “{ $name }”.
map-in-use = “{ $name }” is in use: a group is on it, or it is open off stage.
map-name-taken = There is already a map “{ $name }”.
map-damaged = This map is damaged and cannot be opened.
off-stage = Off stage: { $name }
not-off-stage = This needs the party, and you are off stage. Go back to the party first.
not-preparing = You are not off stage.
too-many-off-stage = { $limit } maps are open off stage, which is the most. Put one away first.

page-options = House rules
options-changed = { $count ->
        [0] All as by default
       *[other] Changed: { $count }
    }
offer-failed = A fault in the program keeps this from working now. Everything else does.
page-failed = A fault in the program kept this page from opening. Everything else works.
