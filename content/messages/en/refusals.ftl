## An id here is the `code` of an API error.

gm-only = Only the GM can do that.
no-character = You have no character. Take one: /join
no-creatures = The scene has no creature for that. Add one: /npc NAME
actor-needed = Say who acts.
not-your-creature = { $who } is not your character.
not-your-turn = It is { $who }'s turn. Wait for yours.
not-your-question = That question is for someone else.
not-for-heroes = { $who } is a player character, so that cannot be done.
gm-is-up = The GM is up now. Wait for your turn.
gm-is-up-in-private = Take this turn at the GM's desk or in a private chat with the bot: /turn
question-first = This needs an answer first: { $question }
question-passed = That question has been answered.
turn-passed = That turn has passed. For the current one: /turn
no-fight = No fight is on. The GM starts one: /fight
fight-already-on = A fight is already on. To end it: /endfight
nobody-to-fight = Nobody is here to fight. Players come in with /join, and /npc adds creatures.
everyone-is-fighting = Everyone is in the fight already.
someone-is-up = The round is still going.
creature-unknown = There is no such creature in the scene.
not-an-option = That choice is not available now. Choose again.
nothing-to-choose = There is nothing to choose from right now.
nothing-changes = It is that way already.
secret-in-public = Everyone sees the group. Do secret things in a private chat with the bot, or in the app.
name-empty = A name is needed.
name-too-long = That name is too long: { $limit } characters at most.
name-taken = The name “{ $name }” is taken. Choose another.
cell-unreadable = “{ $text }” is not a cell. Give a letter and a number, such as C5.
cell-outside = { $cell } is off the map, which runs from A1 to { $last }.
cell-taken = { $cell } is occupied.
map-full = The map has no free cell.
too-many-creatures = The campaign has { $limit } creatures, which is the limit. Remove some: /remove
too-many-items = { $who } has { $limit } items, which is the limit.
field-unknown = There is no field “{ $text }”. The fields are: { $fields }.
number-needed = { $field }: “{ $text }” is not a number. Write 5, +2 or -2.
number-outside = { $field } can be from { $least } to { $most }.
choice-needed = { $field } takes one of: { $choices }.
entered-face-unreadable = “{ $text }” is not a die's face. Give numbers from 1 to 1000: /dice 14 3 6
entered-face-too-big = The next entered face is { $face }, but the die to roll is a d{ $faces }. The GM can enter others, or clear them: /dice off
not-a-member = You are not in this campaign. To play, send /join in its group.
campaign-unknown = There is no such campaign, or you are not in it. To play, send /join in its group.
campaign-already-open = A campaign is already running here. Its GM must close it first: /endgame
campaign-closed = That campaign is closed.
character-taken = { $player } plays { $who } already. Choose another: /join
sheet-secret = Only the GM sees { $who }'s sheet, in the app or in a private chat.
rule-unknown = No rule is called “{ $text }”. Try another name.
nothing-to-undo = There is nothing to undo.
cannot-undo = That entry cannot be undone: it is undone already, is not of a kind that can be, or lies more than { $depth } actions back.
undo-takes-later = Later entries ({ $count }) would be undone with it:
    { $later }
action-unknown = There is no action “{ $text }”. The actions are: { $known }.
request-not-json = The request's body must be a JSON object.
request-too-large = The request is larger than { $limit } KiB.
request-field-missing = The request lacks the field { $field }.
request-field-unknown = The request has an unknown field, { $field }.
request-field-invalid = The field { $field } is not valid: { $problem }.
route-unknown = There is no such route or method. /api/openapi.json lists them all.
key-reused = That key has been used for another action. Use a new one.
cursor-unknown = The log has no such entry. Start from the first page.
sign-in-needed = Open the app from Telegram: with the button in the group, or with /app.
sign-in-expired = The sign-in has expired. Close the app and open it again.
internal-error = Something broke on our side. Nothing has changed; the server's log has the details.
request-field-too-small = Too little for { $field }: it must be at least { $least }.
request-field-too-large = Too much for { $field }: it can be at most { $most }.
too-many-entered = At most { $limit } dice can be entered at once.
items-lacking = Lacking: { $items }.
viewer-unknown = The campaign has no such member.
cells-repeated = The same cells are named too many times. Leave out the repeats.
terms-changed = That has changed since the button was drawn, so nothing was done. Now: { $now }
ask-new-terms =
    ⚠️ That has changed since the button was drawn. Now: { $now }
    Go on?
ask-despite =
    { $warning }
    Go on anyway?
warning-free-strike = ⚠️ This gives a free strike to: { $who }.
