disk-full = The server cannot save anything: its disk is full or failing. Nothing has changed. Tell whoever runs the bot, and try again later.
too-fast = Too many requests at once: the limit is { $limit } a second. This one was not carried out; wait a little.
too-many-sockets = The app is open in more than { $limit } places, so this one was closed.
server-full = The server is full. Try again in a minute.
messages-skipped = ⏭ Too many messages piled up here, and some were skipped. The game has lost nothing: see /log or the app.

button-delete-game = 🗑 Delete it for good…
button-delete-for-good = Yes, delete everything
ask-delete-closed = A closed campaign can be deleted for good:
ask-delete-game = Delete “{ $title }” for good? Its sheets, log, maps and pictures will be gone for everyone, and this cannot be undone. Messages already in the chat stay. To keep a copy, use /export first.
campaign-deleted = 🗑 The campaign “{ $title }” is deleted.
delete-unconfirmed = Deleting cannot be undone. To confirm it, give the campaign's id again, as ?confirm=ID.
chat-flooded = Too many messages from this chat are waiting: the limit is { $limit }. Those past it were not carried out.
work-interrupted = The server broke off this job, perhaps for lack of memory. Nothing has changed. Try again.

share-open-full = You run { $limit } open campaigns, which is one person's share. Close one with /endgame.
share-kept-full = You keep { $limit } campaigns, open and closed, which is one person's share. Delete one with /endgame, in private.
share-disk-full = The GM's campaigns have used up one person's share of the disk, { $limit } MB. To make room, the GM can save an old one with /export and delete it with /endgame.
disk-nearly-full = The server's disk is nearly full, so it takes no pictures or imports for now. Play goes on. Tell whoever runs the bot.
pictures-crowd-out = The campaign is near its limit of { $limit } MB, and what is left is kept for play.
state-too-large = The campaign's creatures, maps and lists would take over { $limit } MB. Delete some saved maps first.
campaign-too-large = The campaign has reached its limit of { $limit } MB. It can still be read and exported. To play on, start another with /newgame.
change-too-large = This would store over { $limit } MB at once. Do it with fewer creatures or items.
too-many-characters = One player takes at most { $limit } characters. The GM can hand over more in /seats.
too-many-heaps = The map has { $limit } heaps, which is the limit. Add to one of them, or clear one.

action-rename-campaign = Rename the campaign
action-rename-campaign-help = Give the campaign a new title
action-rename-campaign-usage = /rename NAME
ask-campaign-title = What is the campaign to be called?
campaign-renamed = The campaign is now called “{ $title }”.
other-campaigns = Your other campaigns:
app-ui-rename-campaign = Rename this campaign
app-ui-campaign-ended = closed
button-export-first = 📦 Send me its file
ask-export-closed = Which closed campaign is to be exported?
