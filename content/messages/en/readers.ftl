## Who will read a text, and where it went

readers-all = 👁 Everyone will read this, in the group chat.
readers-all-about = 👁 Everyone will read this, in the group chat. Group: { $group }.
readers-only = 🤫 Only { $who } and the GM will read this.
readers-gm = 🔒 Only the GM will read this.
readers-gm-for-now = 🔒 The players will not see this until the GM shows it.
readers-as-before = 👁 Those who read the post will read this.
ask-readers =
    Nothing has been sent yet. Check whom you are writing to.
    { $readers }
note-out-of-place = Nothing was sent: other players would read this text, “{ $words }” included. Tell the GM secrets with /whisper.
send-to-them = Send it to them
told-only = Only { $who } and the GM see this.
told-to-gm = Only the GM sees this.
told-not-in-group = ✔ Done. Not announced in the group.
told-but-locked = Except what is marked 🔒.
turned-by-reply = You are now with the group “{ $group }”, and your next posts go there too. To switch: /turn
note-in-open-part = Not saved: players will read this part, “{ $words }” included. The entry has a field of its own for secrets.
quest-secret-kept = 🔒 For the GM alone: { $text }
rollback-takes-secrets = Whatever has been done in secret since, if anything, goes too.
secrecy-doubtful = Nothing was done: is “{ $text }” part of the name, or do you mean it in secret? Write “secretly”, or put the name in quotes.
item-stops-being-secret = The party will learn of “{ $item }”.
party-will-learn = the party will know
loot-is-open = The whole party sees loot. For a secret gift: /give NAME ITEM secretly
with-another-group = { $who } is with another group.
in-another-group = { $who } is with another group. Turn to it with /turn in the private chat, or on the app's strip of groups.
hidden-in-public = 🤫 You are playing in secret, but everyone sees that message here. Write to the bot in private.
answered-in-private = 🤫 The answer is in your private chat with the bot.
app-ui-note = 🔒 A note that only the GM reads
