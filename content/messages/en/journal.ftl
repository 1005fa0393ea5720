## The journal

page-notes = Journal
action-quest = Give a quest
action-quest-help = Give the party a quest
action-quest-usage = /quest Find the lost caravan
action-finish-quest = Finish a quest
action-note = New entry
action-edit-note = Change an entry
action-reveal-note = Reveal
ask-note = Which entry?
ask-which-quest = Which quest?
ask-note-topic = What is it about?
ask-reveal = Reveal what?
ask-quest = What is to be done?
ask-quest-heroes = Who did it?
ask-quest-reward = What does each of them get?
notes-quest = Quests
notes-person = People
notes-place = Places
notes-handout = Handouts
note-quest = Quest
note-person = Person
note-place = Place
note-handout = Handout
note-new-quest = Prepare one
note-new-person = Add a person
note-new-place = Add a place
note-new-handout = Add a handout
note-people-cards = The cards of people
note-field-title = Title
note-field-text = What the party knows
note-field-secret = For the GM alone
note-field-picture = Picture
note-field-hide = Hide
note-field-remove = Delete
note-secret-hint = The players see none of this until you reveal it.
note-reveal-entry = Show the party
note-reveal-secret = Reveal the secret
note-unshown = unseen by the party
note-has-secret = 🔒 has a secret
quests-open = open quests: { $count }
quests-closed = Finished quests
quest-is-done = done
quest-is-failed = failed
quest-finish = Done
quest-otherwise = Otherwise…
quest-whole-party = The whole party
quest-for-nobody = Nobody: it failed

note-shown = 📖 { $topic }: { $title }
    { $text }
note-secret-told = 📖 { $title }: more comes to light.
    { $text }
note-saved = 📖 Entry saved: { $title }
note-removed = 📖 Entry deleted: { $title }
quest-done = 🏁 Quest done: { $title }
quest-failed = 🏳️ Quest failed: { $title }

note-gone = That entry is gone.
note-too-long = An entry holds at most { $limit } characters.
note-already-told = The party knows that already.
quest-closed = That quest is already finished.
journal-full = The journal holds at most { $limit } entries. Delete some old ones.
button-picture = 🖼 Show the picture
