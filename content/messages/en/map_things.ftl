## Pins and rooms

action-pin = Pin
action-pin-help = Put words on a cell, to be posted on first sight
action-pin-usage = /mark E9 A cold altar. GM: the key is under it
action-room = Describe a room
action-room-help = Put words on a room, to be posted on first sight
action-room-usage = /room B2-F6 A damp hall
action-call-pin = Call me here
action-call-pin-help = Halt the party on these cells and call the GM
action-call-pin-usage = /callme E9-E11
ask-pin-cell = Where is the pin?
ask-room-cells = Which cells does the room take?
ask-call-cells = On which cells should the party halt and call you?
ask-pin-words = What does the party see? Words after “GM:” are a note for you alone.
pin = Pin
room = Room
pin-calls = calls the GM
pin-calls-yes = Yes
pin-calls-no = No
pin-no-words = No words
pin-unread = Posted when the party first sees it
pin-was-read = The party has read this
pin-noted = 📌 Your note at { $cell }: { $note }
pin-entered = 📌 { $why }
hold-pin = { $who } has reached your pin at { $cell }. { $note }

## Traps

action-trap = Trap
action-trap-help = Hide a trap on a cell
action-trap-usage = /trap E9
action-disarm = Disarm a trap
action-disarm-help = Disarm a trap that has been found
action-disarm-usage = /disarm E9
ask-trap = Which trap? A failure springs it.
ask-trap-cell = Where is the trap?
ask-trap-hazard = What does it do?
ask-trap-difficulty = How hard is it to notice and to disarm?
no-traps = No armed trap has been found there.
trap-hidden = Hidden trap
trap-found = Trap
trap-spent = Harmless trap
trap-about-hidden = The party does not know of it. Each hero who passes by gets one hidden check.
trap-about-found = A walk goes round it if there is a way. A failure to disarm it springs it.
trap-about-spent = It has been sprung or disarmed.
trap-reset = Set it anew
trap-noticed = ⚠️ { $who } notices a trap at { $cell }.
trap-sprung = 💥 { $who } springs a trap at { $cell }!
trap-disarmed = 🔧 { $who } disarms the trap at { $cell }.
hold-trap = { $who } has sprung the trap at { $cell }.

## Containers

action-container = Chest
action-container-help = Put a chest on a cell; /loot Sword on E9 fills it
action-container-usage = /chest E9 locked hard Iron key
ask-container-cell = Where is the chest?
ask-container-state = Is it locked?
container-usual = Chest
container-at = { $name } at { $cell }
container-named = “{ $name }”
container-closed = closed
container-locked = locked
container-word-closed = shut
container-word-locked = lock
container-open = open
container-empty = empty
container-holds = Inside
container-lock = Lock
container-about-shut = Nobody knows what is inside until it is opened.
container-do-open = Open
container-fill = Put something in
container-shut = Shut or lock
container-gone = 📦 There is nothing to open here any more.
container-opened = 📦 { $what } is open. Inside: { $contents }.
container-opened-by = 📦 { $who } opens { $what }. Inside: { $contents }.

## All of them

page-things = On the map
things-counted = Chests, traps and pins: { $count }
no-things = There is no chest, trap or pin here.
action-edit-thing = Change
action-remove-thing = Take off the map
ask-thing = Which one?
ask-thing-field = What changes?
ask-sure-remove-thing = Take it off the map for good? { $what }
thing-field-words = Words for the party
thing-field-note = Your note
thing-field-calls = Halt the party and call me
thing-field-name = Name
thing-gone = That is no longer on the map.
too-many-things = A map holds at most { $limit } chests, traps and pins.
thing-placed = 📌 { $cell }: { $what }
thing-changed = 📌 { $cell }: changed.
thing-removed = 📌 { $cell }: taken off the map.
