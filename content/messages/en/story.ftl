## Posts, scenes and secrets

action-say = 💬 Post
action-say-help = Post in character
action-say-usage = /say I creep to the fire [[d20+3]]
action-reword = Edit the post
action-scene = 🎬 New scene
action-scene-help = Post a scene and wait for answers
action-scene-usage = /scene TEXT
action-respond = Answer the scene
action-close-scene = Close the scene
action-whisper = 🤫 Whisper
action-whisper-help = Say it in secret (in the bot's private chat)
action-whisper-usage = /whisper NAME: TEXT
action-gmroll = 🙈 Hidden roll
action-gmroll-help = A roll that only you and the GM see
action-gmroll-usage = /gmroll d20+3
action-blind = 🕶 Blind roll
action-blind-help = A roll that only the GM sees
action-blind-usage = /blind d20+3
action-play-order = Stop waiting
narrator = Narrator
ask-speaker = Who speaks?
ask-post = What happens? [[d20+3]] rolls, ((this)) is an aside, and “GM:” begins a private note.
ask-note-from = Is “{ $words }” a private note to the GM, or part of the text? Nothing has been sent yet.
note-from-here = 🔒 A note: “{ $words }”
note-from-nowhere = No note, send it as it is
ask-scene = Describe the scene. Last lines “1. …”, “2. …” become choices, and a line “Check: …” asks for a roll.
ask-answer = What will it be?
ask-whisper = Say what? The GM reads every whisper.
page-scene = Scene
page-answers = Answers
scene-roll = 🎲 { $check }
scene-pass = Pass
cue-posted = posted
cue-rolled = rolled
cue-pass = passed
cue-to-choose = yet to choose
cue-to-roll = yet to roll
cue-not-rolled = no roll

## The log keeps these ids and their variables

posted = 💬 { $who }: { $text }
post-continued = 💬 { $who } (continued): { $text }
post-roll = [🎲 { $formula } = { $totals }]
post-rolled = 🎲 { $who } · { $roll }
post-aside = (( { $who }, aside: { $text } ))
post-note = 🔒 { $who } → GM: { $text }
post-picture = 🖼 Picture
post-edited = (edited)
scene-posted = 🎬 { $text }
scene-choice = { $number }. { $text }
scene-check = 🎲 Check: { $check }
scene-chosen = ☑️ { $who }: { $choice }
scene-passed = { $who } lets the scene pass.
scene-closed = 🎬 The scene is closed.
whispered = 🤫 { $who } → { $to }: { $text }
rolled-secretly = 🙈 Hidden roll
rolled-blind = 🕶 Blind roll: { $expression }. Only the GM sees the result.
order-played = { $order ->
        [defend] ⏰ { $who } defends, by standing order.
       *[hold] ⏰ { $who } holds, by standing order.
    }
order-answered = ⏰ { $who }: no answer, so the standing order is played.
order-passed = ⏰ { $who }: time is up, so the scene goes on.
secret-undelivered = ⚠️ A secret did not reach { $player }, whose private chat with the bot is not open. It waits in the app, and arrives once they send the bot /start.

## Refusals

post-empty = It needs some text.
post-too-many-rolls = A post can hold { $limit } rolls at most.
notes-too-many = A text can hold { $limit } notes to the GM at most.
span-outside-text = The formatting from { $start } to { $end } does not fit a text of length { $length }. Count in code points.
scene-choice-spoiler = A choice goes on a button, and a button cannot hide a spoiler. Take the spoiler out of the choices.
not-a-post = That entry cannot be edited that way.
not-your-post = Only your own post can be edited.
scene-in-fight = A fight is on. Narrate it with /say, or end it: /endfight
scene-is-over = That scene is over. For whom the table waits now: /turn
scene-not-yours = You have no character who can answer.
scene-answered = { $who } has answered already.
scene-choices-too-long = At most { $most } choices, of { $longest } characters each.
scene-choices-alike = Two choices are the same.
scene-note-last = The text of a scene with choices or a check cannot hold a “GM:” note. Send that apart with /say, or use the app's field for it.
note-doubtful = Nothing was sent: “{ $words }” looks like a note to the GM. Begin it on a new line with “GM:”, or give note_from.
scene-check-needs-heroes = Nobody can roll the check: the scene has no characters.
scene-check-unreadable = I cannot read the check “{ $text }”. Write what follows /check, or a formula such as d20+2.
whisper-needs-hearer = To whom in the party? For example: /whisper NAME: TEXT
nobody-is-awaited = No standing order can be played now: nobody is awaited, or it takes a real choice.
undone-post = a post by { $author }
