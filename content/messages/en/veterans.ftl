## Bringing a game over

page-veterans = Bring a game over
page-veteran = Copy your character
action-bring-over = Bring a character over
action-fill-form = Fill in the form
action-list-gear = Write in gear
action-strike-gear = Strike off
action-close-form = Accept the character
action-date = Set the date
ask-veteran = What is the character's name?
ask-gear-list = List the gear with commas between: sword, arrows 20, 3 torches.
veterans-characters = Characters
veterans-how = A character waits until its player claims it with /join NAME. While the form is open, the player can fill it in too.
veterans-world = The world
veterans-explored = What is already known
veterans-journal = Quests, people and places
veterans-lift-fog = Lift fog from cells
date-day = The day
date-time = The time of day
form-lead = Copy the values from the old sheet, top to bottom. Each field saves itself.
form-open = Open the form
form-is-open = the form is open
form-gear = Gear and money
form-verdict = The check
form-warns = These are only warnings: the GM may accept the character as it is.
form-in-order = It all agrees with the rules.
form-of-most = of { $most }

form-opened = 📝 { $who } is being brought over from an old sheet.
gear-is-plain = Not in the game's lists, and so plain items: { $items }
gear-struck = { $who }: struck off { $item }
veteran-arrived = 🎖 { $who } is in the party: { $about }
date-set = 📅 It is now { $now }.

form-closed = { $who }: the form is closed. The GM can open it.
form-already-open = { $who }: the form is already open.
no-open-form = No form is open.
gear-list-too-long = At most { $limit } items can be written in at once.
time-unreadable = “{ $text }” is no time of day. Write it as 14:30.
form-who = The character
form-condition = Its health now
form-statuses = Statuses
form-by-the-gm = The GM writes these in.
form-warnings = Warnings
