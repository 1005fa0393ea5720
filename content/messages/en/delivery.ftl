## In the chat, in place of what Telegram did not take

unsent-picture = 🖼 The picture could not be sent.
unsent-picture-forbidden = 🖼 No picture: this group does not let the bot send photos.
unsent-file = 📎 The file could not be sent. Ask for it again later.
unsent-file-forbidden = 📎 No file: this group does not let the bot send files. Ask for it in your private chat with the bot.
unsent-file-too-large = 📎 The file is too large for the bot's link to Telegram. Tell whoever runs the bot.
unsent-file-private = 📎 { $who }, the bot cannot send you the file. Open the chat with @{ $bot }, press Start, and ask again.
unsent-buttons = ⚠️ The buttons could not be sent. Commands still work: see /help.
unsent-message = ⚠️ A message could not be sent here. The game has lost nothing: see /log or the app.

## To the GM

group-forbids-photos = ⚠️ The group does not let the bot send photos, so maps and pictures do not reach it. Allow photos in the group's permissions, or make the bot an admin.
group-forbids-files = ⚠️ The group does not let the bot send files. Allow files in the group's permissions, or make the bot an admin.
group-forbids-messages = ⚠️ The group does not let the bot write. The game goes on in the app and in private chats. Allow messages or make the bot an admin, and /log will show what the group missed.
group-without-bot = ⚠️ The bot is no longer in the campaign's group. The game goes on in the app and in private chats. Add the bot again, and /log will show what the group missed. Or add it to another group and send /movehere there.
topic-shut = ⚠️ The campaign's topic is closed or deleted, so the bot cannot write there. The game goes on in the app and in private chats. Reopen the topic, and /log will show what the group missed. Or send /movehere in another topic or group.
unsent-to-group = ⚠️ A message to the group could not be sent as it was. The game has lost nothing: see /log. If this happens again, give whoever runs the bot this reason: { $reason }
unsent-to-player = ⚠️ A private message to { $player } could not be sent as it was. They can read it in the app, or with /log in private. If this happens again, give whoever runs the bot this reason: { $reason }
told-in-log-only = Recorded in /log. The group may not see it: the bot has been unable to write there.
download-not-served = The bot could not fetch the file, so nothing was recorded. The fault is not in your file: tell whoever runs the bot, whose log has the cause.
