## Random tables

brew-kind-table = Random table
brew-kinds-table = Random tables
brew-kinds-table-also = tables, encounters, events
brew-field-rows = Rows
brew-field-rows-also = entries, results, list
brew-field-rows-about = A row to a line: “1-3 2d4 wolves”, or with no numbers. Dice in the text are rolled, and [Name] rolls another table.
brew-field-die = Die
brew-field-die-also = dice, roll
brew-field-die-about = Such as d6, 2d6 or d100. Left empty, it follows from the rows.
brew-field-occasions = Gives events
brew-field-occasions-also = when, where
brew-field-occasions-about = Left empty, the table is only rolled by hand.
brew-field-occasions-road = on the road
brew-field-occasions-camp = in camp
brew-field-lands = Terrain
brew-field-lands-also = terrains
brew-field-lands-about = Left empty, any.
brew-field-daytime = Time of day
brew-field-daytime-also = time
brew-field-daytime-any = any
brew-field-daytime-day = by day
brew-field-daytime-night = by night

action-table = Roll a table
action-table-help = Roll a random table in secret, or write one
action-table-usage = /table Finds
action-table-write = New table
action-table-switch = Switch a table on or off
action-event-chance = Chance of an event
action-event-raise = Tell it or fight it
action-event-tell = Tell the party
action-event-reword = In my own words
action-event-fight = Start the fight
action-event-reroll = Roll again
action-event-skip = Pass it over
ask-table = Which table?
ask-table-name = What is the table called?
ask-sure-rewrite-table = There is a table “{ $name }” already. Replace its rows?
ask-event-words = What is the party told? The table gave: { $text }
topic-event = Event

table-link = Rolls by hand, and events on the road and in camp
table-lead = Only you see these. An event halts the party and comes to you first.
table-upload-about = CSV, xlsx, YAML or a plain list. You see it before it is added.
table-size = { $die }, { $count } { $count ->
        [one] row
       *[other] rows
    }
table-roll = Roll
table-roll-openly = Roll for all to see
table-secretly = secretly
table-openly = openly
table-edit = Rows, terrain and time of day
table-last-roll = The last roll
table-foes = For a fight: { $foes }
table-is-off = switched off
table-switch-on = Switch on
table-switch-off = Switch off
table-event-chance = Chance of an event
table-chance-road = For each cell of a journey
table-chance-camp = For each night in camp
table-never = never
table-outcome = { $name } ({ $throw }): { $text }

table-rolled = 🎲 { $outcome }
table-written = 🧪 The table “{ $name }” is saved: { $size }.
table-chance-set = Chance of an event. { $what }: { $chance }%.
table-switched-on = The table “{ $name }” gives events.
table-switched-off = The table “{ $name }” gives no more events.
table-halted-road = ⏸ Something stops the party on the road. The GM will say what.
table-halted-camp = ⏸ Something disturbs the camp. The GM will say what.
table-event = ❗ An event waits for your word. { $outcome }
table-event-skipped = ▶️ A false alarm. The party may go on.

table-event-waits = An event waits for the GM's word first.
table-no-foes = The row names no creature of the bestiary.
table-unknown = There is no table “{ $text }”.
table-ambiguous = Several tables fit “{ $text }”. Type the name in full.
table-empty = The table has no rows.
table-too-many-rows = A table has at most { $limit } rows.
table-die-unreadable = “{ $text }” is not a die. Write it as d6, 2d6 or d100.
table-die-too-big = A table takes 1 to { $dice } dice of 1 to { $faces } faces.
table-two-dice = The heading “{ $row }” names another die than the table's { $die }.
table-rows-misfit = { $die } has { $totals } results, which { $count } rows cannot share equally. Number the rows, or leave the die out.
table-row-too-long = The row “{ $row }” is longer than { $limit } characters.
table-row-unnumbered = The row “{ $row }” has no number, though the others have.
table-row-backwards = The range of the row “{ $row }” runs backwards.
table-row-too-high = The row “{ $row }” goes past { $limit }.
table-row-blank = The row “{ $row }” has no text.
table-row-outside = The row “{ $row }” does not fit { $die }, which gives { $span }.
table-overlap = The rows “{ $other }” and “{ $row }” both take { $span }.
table-gap = No row takes { $span }: there is a gap before the row “{ $row }”.
table-gap-after = No row takes { $span } of { $die }: the last one is “{ $row }”.
table-languages-differ = The Russian and English rows have different numbers.
table-circle = The table “{ $name }” would be rolled for ever: each of its rows leads into a circle of tables.
table-not-a-range = “{ $text }” is not a number or a range such as 1-3. If the spreadsheet has made a date of it, format the column as text.
