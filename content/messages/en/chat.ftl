## Commands that are not a game's actions

command-newgame-help = Start a campaign in this group
command-newgame-usage = /newgame trepet demo
command-join-help = Take a character or make one
command-join-usage = /join NAME
command-app-help = Open your sheet, gear and map
command-app-usage = /app
command-turn-help = Whose turn it is and what they can do
command-turn-usage = /turn
command-sheet-help = A character's sheet
command-sheet-usage = /sheet
command-inv-help = Inventory
command-inv-usage = /inv
command-map-help = The battle map as a picture
command-map-usage = /map
command-menu-help = All that you can do outside your turn
command-menu-usage = /menu
command-log-help = What happened lately
command-log-usage = /log
command-rule-help = Look up a rule
command-rule-usage = /rule NAME
command-help-help = The list of commands
command-help-usage = /help
command-endgame-help = Close the campaign (GM)
command-endgame-usage = /endgame
action-undo = ↩️ Undo the last action
action-undo-help = Undo the last action
action-undo-usage = /undo

## Messages

welcome = 🔥 Kostyor runs a tabletop RPG right in a group: turns, dice, sheets and the map.
    Add me to a group and send /newgame there.
    Dice work here too: /roll 2d6+1. All commands: /help
current-campaign = 🔥 Your campaign is “{ $title }”. Here only you see the answers to /sheet, /inv, /turn and /map. Rolls and actions are announced in the group.
help-intro = 🔥 Buttons do nearly everything. A command without arguments asks for the rest, and a name can be cut short.
help-table = The table
help-player = Actions
help-gm = For the GM
ask-game = Which game?
ask-desk = What will you do?
ask-end-game = Close “{ $title }”? Its sheets and log stay in the app, but it can never be played again.
invitation = { $free ->
        [0] To play, send /join NAME or use the button below.
       *[other] Players, take a character:
    }
invitation-gm = The GM starts a fight with /fight.
app-offer = “{ $title }”: sheet, gear and battle map.
turn-of-gm = ▶️ Round { $round } · over to the GM
dice-left = 🎲 Dice left: { $dice }
waiting-for = 👉 Waiting for
type-it = Or type your own: { $usage }
type-it-in-app = The app takes any other value.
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
commands-only = I understand commands and buttons. For the list: /help
anonymous-sender = I cannot see who this is. Stop posting anonymously or as a channel, and try again.
word-unknown = I do not know “{ $text }”. These would do: { $choices }.
word-ambiguous = “{ $text }” could be any of: { $choices }. Type a little more.
word-extra = I cannot use “{ $text }”. For example: { $usage }
rule-needs-a-name = Which rule? After /rule, name an action, an effect or a status.
button-stale = That button is out of date. For the current turn: /turn
button-used = That is done already. The message is about to change.
told-in-group = Announced in the group.
not-your-menu = That menu is someone else's. Send the command yourself.
no-short-cut = There is no better cell for reaching { $who }. Name a cell, such as C5.
gm-plays-in-private = The GM takes this turn at the desk, or in a private chat with the bot: /turn
and-more = …and { $count } more
