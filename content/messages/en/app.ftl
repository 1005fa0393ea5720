## Used by the templates

app-round = Round { $round }
app-gm = the GM
app-no-fight = No fight
app-side-party = The party
app-side-enemy = Enemies
app-unclaimed = unclaimed
app-nobody = Nobody is here yet. Take a character in the group with /join.
app-no-items = No gear.
app-cover-full = cover
app-cover-partial = partial cover
app-difficult = difficult ground
app-die-lucky = lucky
app-die-unlucky = unlucky
app-die-spent = spent

## Sent with the shell, for the scripts. These take no variables.

app-ui-tab-map = Map
app-ui-tab-sheet = Sheet
app-ui-tab-gear = Gear
app-ui-tab-party = Party
app-ui-tab-desk = Desk
app-ui-tab-log = Log
app-ui-campaign = Campaign
app-ui-zoom = Zoom
app-ui-back = Back
app-ui-close = Close
app-ui-more = More
app-ui-other-actions = Other actions
app-ui-ok = Done
app-ui-search = Search
app-ui-own-value = Or type your own
app-ui-tap-cell = Tap a cell.
app-ui-out-of-reach = That cell is not available. Pick a highlighted one.
app-ui-older = Earlier
app-ui-undo = Undo
app-ui-undo-all = Undo all of it
app-ui-undone = undone
app-ui-secret = only the GM sees this
app-ui-rule-search = Look up a rule
app-ui-no-rule = No such rule was found.
app-ui-offline = No connection. Reconnecting…
app-ui-no-answer = The server did not answer, so this may not be saved. Check the log when the connection is back.
app-ui-outside = This is Kostyor's app. It opens from Telegram: with the button in your group, or with /app.
app-ui-to-sandbox = Open the sandbox
app-ui-reopen = The sign-in is no longer valid. Close the app and open it again from Telegram.
app-ui-not-joined = You are not in this campaign yet. Take a character in the group: /join
app-ui-closed = Campaign closed
