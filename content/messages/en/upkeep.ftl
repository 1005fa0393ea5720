disk-full = The server cannot save anything: its disk is full or failing. Nothing has changed. Tell whoever runs the bot, and try again later.
too-fast = Too many requests at once: the limit is { $limit } a second. This one was not carried out; wait a little.
too-many-sockets = The app is open in more than { $limit } places, so this one was closed.
server-full = The server is full. Try again in a minute.
messages-skipped = ⏭ Too many messages piled up here, and some were skipped. The game has lost nothing: see /log or the app.
topic-shut = The campaign's topic is closed or deleted, so the bot cannot write there. The game goes on in the app and in this chat. Reopen the topic, and /log will show what the group missed.

button-delete-game = 🗑 Delete it for good…
button-delete-for-good = Yes, delete everything
ask-delete-closed = A closed campaign can be deleted for good:
ask-delete-game = Delete “{ $title }” for good? Its sheets, log, maps and pictures will be gone for everyone, and this cannot be undone. Messages already in the chat stay. To keep a copy, use /export first.
campaign-deleted = 🗑 The campaign “{ $title }” is deleted.
delete-unconfirmed = Deleting cannot be undone. To confirm it, give the campaign's id again, as ?confirm=ID.
chat-flooded = Too many messages from this chat are waiting: the limit is { $limit }. Those past it were not carried out.
work-interrupted = The server broke off this job, perhaps for lack of memory. Nothing has changed. Try again.
