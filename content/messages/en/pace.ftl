## The table's pace

action-table-pace = ⏰ Pace
action-table-pace-help = Reminders and deadlines
action-table-pace-usage = /pace deadline 24h
action-pause = Pause
action-pause-help = Pause the game, or resume it
action-pause-usage = /pause
page-pace = Pace
pace-remind_after = Reminder
pace-remind_after-about = How long before whoever is awaited is reminded.
pace-deadline = Deadline
pace-deadline-about = How long before a silent player's standing order is played.
pace-order = Default order
pace-order-about = For those who leave the choice to the GM.
pace-never = none
pace-paused = Paused: no reminders and no deadlines.
pace-resume = Resume
pace-too-short = It must be at least { $minutes } minutes.
table-order-defend = defend
table-order-hold = hold
table-order-gm = the GM plays the turn
table-paused = ⏸ Paused: no reminders and no deadlines. To resume: /pause
table-resumed = ▶️ The game goes on. Deadlines start afresh.

## Being away

action-away = 🌙 Step away
action-away-help = Say that you are away, or back
action-away-usage = /away 3d
action-standing-order = Standing order
ask-away = For how long? The table will not wait for you: your standing order (/me) is played.
page-away = Away and standing order
away-on = until further notice
away-until = until { $moment }
away-ambiguous = “{ $text }” could be how long you are away or when you return. Write a span with its unit (1.5h, 1h 30m), or “until { $text }”.
away-unreadable = I cannot read “{ $text }”. Write a span (3d), or when you return: until 5 Jan, until Friday, until 18:00.
away-needs-zone = I do not know what time it is for you. Set your time zone in /me, or write a span: 3h.
away-date-outside = “{ $text }” is not within the next { $days } days. For a long absence choose “until further notice”, and write a span with its unit: 5h.
away-off = I am back
away-now = Now
away-not = at the table
away-for = away: { $span }
away-about = While you are away, the table neither waits for you nor reminds you.
not-away = You are not away.
own-order-defend = Defend
own-order-hold = Hold
own-order-gm = As the GM chooses
own-order-about = What your character does when you are away or out of time.
own-order-table = The GM's choice is now: { $order }.
member-away = 🌙 { $player } is away: { $span }.
member-back = ☀️ { $player } is back. What happened: /catchup

## Hours

action-time-zone = Time zone
action-quiet-hours = Quiet hours
page-hours = Your hours
zone-about = Which city are you in? A zone will do too: +3, MSK+2 or Asia/Almaty.
zone-unset = not set
zone-unset-about = The GM's zone is used meanwhile. If that is not set either, quiet hours do not apply.
zone-now = It is { $moment } for you.
zone-unreadable = I know no city or zone “{ $text }”. { $hint }
zone-forms = Name a large city in your zone, or an offset from UTC such as +3.
zone-near = Did you mean { $choices }?
zone-ambiguous = There is a “{ $text }” in several zones: { $choices }. Name one of those, or an offset from UTC such as +3.
zone-needs-sign = “{ $text }” looks like a time, not a zone. Name a city, or write an offset with its sign: +5:30, MSK+2.
zone-outside = There is no zone “{ $text }”. An offset from UTC runs from −12 to +14, in whole hours or with :30 or :45.
quiet-about = In these hours no reminder comes, no deadline falls, and private messages are silent.
quiet-none = none
quiet-unreadable = “{ $text }” is not a span of hours. Write, for example, 23-8.
quiet-whole-hours = Quiet hours begin and end on the hour. Write, for example, { $start }-{ $end }.
quiet-too-long = There can be at most { $hours } quiet hours.
wall-moment = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $time } { $zone }

## What the table waits for

page-waits = Waiting for
page-waiting-for = Waiting for { $people }
wait-turn = { $who } is up
wait-owed-turn = { $who } is up, in secret. The players neither see this turn nor wait for it
wait-gm-turn = Over to the GM
wait-question = { $prompt }
wait-scene = { $who }: an answer to the scene
wait-all-answered = The scene waits for nobody now
wait-for-scene = Waiting for the GM's next scene. Anyone may post meanwhile.
wait-since = since { $moment }
wait-due = due { $moment }

## Private messages

action-mute = Private messages
page-alerts = Notifications and hours
alerts-about = The bot writes to you privately while you are not in the app. Open its chat once to allow that.
alerts-turn = My turn
alerts-sheet = Wounds and sheet
alerts-items = Items
alerts-secret = Secrets
alerts-reminder = Reminders
alerts-gm = The GM's queue
alerts-mute = Mute
alerts-unmute = Unmute
alerts-muted = 🔕 “{ $kind }” is muted. To turn it back on: /me
alert-applied = ✋ { $player } asks to play { $who }. To answer: /seats
button-my-turn = ▶️ To the game
action-chronicle = Send me the chronicle
ask-chronicle-format = In which format? The file comes to your private chat with the bot.
private-chat-closed = The bot cannot write to you. Open the chat with { $bot }, press Start, and try again.
the-bot = the bot
