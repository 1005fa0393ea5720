## What waits for the GM

farlands-new-characters = New characters
farlands-stage-draft = still being built
farlands-stage-submitted = awaits approval
farlands-awaits-gm = awaits the GM's answer
farlands-topic-build = a new character
farlands-topic-miracle = a miracle
farlands-topic-spell = a spell
farlands-topic-upgrade = an upgrade
farlands-topic-invention = an idea
farlands-topic-report = scouting
farlands-topic-poisoning = slipping poison
farlands-requested = ✋ { $who } awaits the GM's word on { $topic }: { $about }
# Only older logs tell these two.
farlands-request-declined = ✖️ { $who }: { $topic } — the GM says no.
farlands-request-withdrawn = { $who } takes back a request: { $topic }.

## The GM's own rules

farlands-action-class-points = ✏️ A class's points
farlands-action-allow-invention = 💡 Accept an idea
farlands-ask-material = Out of what?
farlands-place-field = Anywhere
farlands-place-camp = In camp
farlands-place-workshop = In a workshop
farlands-invention-allowed = 💡 { $who } may now make { $item } ({ $trade })
farlands-entry-in-use = { $who } uses that. Change the sheet first: /set

## Only the logs of stored format 1 hold these

farlands-listing-hazards = Hazards
farlands-listing-classes = Classes
farlands-listing-skills = Skills
farlands-listing-proficiencies = Proficiencies
farlands-slot-name = Name
farlands-slot-save = Save
farlands-slot-difficulty = DC
farlands-slot-halves = A save only halves the damage
farlands-slot-damage = Damage: a number or dice
farlands-slot-per_metres = For every … metres
farlands-slot-wear = Wear on what is worn
farlands-slot-status = Status
farlands-slot-level = Level
farlands-slot-faces = A bout's die
farlands-slot-interval = A bout every
farlands-slot-bouts = Number of bouts
farlands-slot-changes = What it changes
farlands-slot-amount = By how much
farlands-slot-proficiency_points = Proficiency points a level
farlands-slot-skill_points = Skill points a level
farlands-slot-parameter = Parameter
farlands-slot-tool = The tool that it takes
farlands-house-changed = 📓 { $listing }: { $change }
farlands-weapons-unarmed = Unarmed
farlands-weapons-short = Short weapons
farlands-weapons-medium = Medium weapons
farlands-weapons-long = Long weapons
farlands-weapons-bows = Bows
farlands-weapons-crossbows = Crossbows and firearms
farlands-weapons-thrown = Thrown weapons
