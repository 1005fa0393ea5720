## Commands that are not a game's actions

command-newgame-help = Start a campaign in this group
command-newgame-usage = /newgame trepet demo
command-join-help = Take a character or make one
command-join-usage = /join NAME
command-app-help = Open your sheet, gear and map
command-app-usage = /app
command-turn-usage = /turn
command-sheet-help = A character's sheet
command-sheet-usage = /sheet
command-inv-help = Inventory
command-inv-usage = /inv
command-map-usage = /map
command-menu-help = All that you can do outside your turn
command-menu-usage = /menu
command-log-help = What happened lately
command-log-usage = /log
command-rule-help = Look up a rule
command-rule-usage = /rule NAME
command-help-help = The list of commands
command-help-usage = /help
command-endgame-help = Close or delete the campaign (GM)
command-endgame-usage = /endgame
action-undo = ↩️ Undo the last action
action-undo-help = Take back the last action
action-undo-usage = /undo

## Messages

welcome = 🔥 Kostyor runs a tabletop RPG right in a group: turns, dice, sheets and the map.
    Add me to a group and send /newgame there.
    Dice work here too: /roll 2d6+1. All commands: /help
current-campaign = 🔥 Your campaign is “{ $title }”. Here only you see the answers to /sheet, /inv, /turn and /map. Rolls and actions are announced in the group.
help-intro = 🔥 Buttons do nearly everything. A command without arguments asks for the rest, and a name can be cut short.
ask-game = Which game?
ask-desk = What will you do?
ask-end-game = Close “{ $title }”? Its sheets and log stay in the app, but it can never be played again.
invitation = { $free ->
        [0] To play, send /join NAME or use the button below.
       *[other] Players, take a character:
    }
app-offer = “{ $title }”: sheet, gear and battle map.
turn-of-gm = ▶️ Round { $round } · over to the GM
dice-left = 🎲 Dice left: { $dice }
waiting-for = 👉 Waiting for
log-title = 📜 Log
done = ✔ Done.
cancelled = Cancelled.

## Buttons

button-game-demo = { $game }: starter adventure
button-game-blank = { $game }: blank
button-new-character = ✨ New character
button-app = 📱 Open the table
button-app-in-private = Not opening? Use the private chat
button-map = 🗺 Map
button-sheet = 📋 Sheet
button-inv = 🎒 Gear
button-more = More…
button-back = ‹ Back
button-cancel = Cancel
button-end-game = Close the campaign

## Refusals that only the chat gives

no-campaign = There is no campaign here yet. Start one: /newgame
no-own-campaign = You are in no campaign yet. Send /join in the group where the game runs.
group-only = A campaign lives in a group. Add me to one and send /newgame there.
not-an-allowed-gm = Not everyone may start a campaign on this server. Ask its owner to add { $id } to ALLOWED_GMS.
game-unknown = There is no game “{ $text }”. The games are: { $games }. For example: /newgame trepet demo
has-character-already = You have a character already. For a second one, send /join NAME.
no-public-url = This server has no address for the app (PUBLIC_URL), so the game runs in the chat: /sheet, /inv, /map, /turn.
command-mistyped = There is no command /{ $text }. Did you mean /{ $near }?
command-unknown = There is no command /{ $text }. For the list: /help
command-of-another-game = { $game } has no command /{ $text }. For the list: /help
command-too-long = That command is too long: { $limit } words at most.
anonymous-sender = I cannot see who this is. Stop posting anonymously or as a channel, and try again.
word-unknown = I do not know “{ $text }”. These would do: { $choices }.
word-ambiguous = “{ $text }” could be any of: { $choices }. Type a little more.
word-unwanted = I cannot use “{ $text }”. Send the command without it.
word-extra = I cannot use “{ $text }”. For example: { $usage }
rule-needs-a-name = Which rule? After /rule, name an action, an effect or a status.
button-stale = That button is out of date. For the current turn: /turn
button-used = That is done already. The message is about to change.
told-in-group = Announced in the group.
not-your-menu = That menu is someone else's. Send the command yourself.
no-short-cut = There is no better cell for reaching { $who }. Name a cell, such as C5.
gm-plays-in-private = The GM takes this turn at the desk, or in a private chat with the bot: /turn
and-more = …and { $count } more
## Play by post

command-turn-help = Whom the table waits for, and what can be done
command-map-help = The map as a picture
command-pages-help = The pages of the game and the table
command-pages-usage = /pages
command-seats-help = Members, seats and applications
command-seats-usage = /seats [4|closed]
command-me-help = My standing order, time zone and notifications
command-me-usage = /me
command-takeover-help = Take over a campaign with no GM (group owner)
command-takeover-usage = /takeover
command-catchup-help = What happened since I last caught up
command-catchup-usage = /catchup
command-chronicle-help = The chronicle as a book, in one file
command-chronicle-usage = /chronicle [md] [no dice]
command-export-help = The whole campaign as a file, for the GM
command-export-usage = /export
command-import-help = Bring a campaign in from its file
command-import-usage = /import
import-how = 📦 Send me the campaign's file in private, since it holds the GM's secrets. I will answer with a command that opens it in a group.
command-odds-help = Are the dice fair? A chart of the rolls
command-odds-usage = /odds
help-first = The basics
help-story = Play by post
help-fight = In your turn
help-player = At any time
help-gm = GM: the game
help-table = GM: the table
how-to-begin = 🔥 I am Kostyor, and I run a tabletop RPG right here.
    The GM sends /newgame and picks a game.
    Players take characters with /join. Buttons and /help do the rest.
bot-is-back = 🔥 I am back. “{ $title }” goes on, and deadlines start afresh. What happened: /log
invitation-gm = The GM invites players by adding them to this group, then posts a scene with /scene or starts a fight with /fight.
round-map = 🗺 Round { $round }
no-scene = No fight is on, and no scene waits for answers. The GM goes on with /scene or /fight.
scene-how = Reply to this message, and your reply is your post.
scene-noted = Noted.
scene-all-answered = ✅ The scene waits for nobody now. Over to you,
post-recorded = ✍️ Added to the chronicle.
post-note-opening = GM:
note-in-public = ✍️ Recorded. In the chronicle only the GM sees the note, but here everyone does. Send secrets to the bot in private.
told-in-private = 🤫 Done. The rest is in your private chat with the bot, and in the app.
type-by-reply = Reply to this message with your text.
choose-by-reply = Press a button, or reply with its name.
or-by-reply = Or reply to this message with your own.
photo-by-reply = Reply to this message with a photo.
pick-several = Tap one or several, then confirm.
pages-title = Pages
pages-whose = Whose pages: { $who }.
page-me = My settings
page-is-private = This page is personal, so it opens in your chat with the bot.
wait-age = waiting for { $span }
wait-overdue = ⌛ { $what }, but there is no word from { $player }. Play for them, or stop waiting.
button-again = 🎲 Roll again
button-watch = 👀 Watch
ask-late-answer = Is your message the answer to this?
button-late-answer = ✔ Yes, it is
button-type = ⌨️ By reply
button-confirm = ✔ Confirm: { $count }
button-pages = ‹ Pages
interview-start = ▶ Answer one by one
interview-place = { $part } · question { $number } of { $all }
interview-skip = Skip ›
interview-keep = Leave as it is ›
interview-list = ‹ The list
button-in-private = 🔒 In private
button-map-battle = ⚔️ Battle map
button-map-world = 🗺 World map
commands-only = I understand commands and buttons. To post: /say TEXT. To tell the GM in secret: /whisper TEXT. For the list: /help
anonymous-by-buttons = I cannot see who this is. Stop posting anonymously, or press a button: a press tells me who you are.
not-your-message = You can record only your own message.
rolled-again-already = You have rolled that again already. The new roll has its own button.
whole-number-needed = “{ $text }” is not a whole number.
photo-needed = That needs a photo.
download-too-large = The file is over { $limit } MB, which is more than the bot takes. Nothing was recorded.
photo-not-fetched = Telegram did not give me the photo, so nothing was recorded. Send it again; it can be up to 20 MB.
too-many-picked = At most { $limit } can be picked at once.
no-atlas-here = This campaign has no world map.
takeover-in-group = Send that in the group where the game runs.
owner-only = Only the group's owner can do that.
members-not-checked = Telegram did not say who is in the group. Make the bot an admin and try again.
catchup-title = 📜 What happened since { $moment }
catchup-nothing = 📜 You have missed nothing.
catchup-earlier = Earlier entries: { $count }. For all of it: /chronicle
export-public = 📜 “{ $title }”: the chronicle as the party knows it.
export-own = 📜 “{ $title }”: the chronicle with all that you know, secrets too.
no-rolls-yet = There are no open rolls to count yet.
