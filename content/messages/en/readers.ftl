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
hidden-in-public = 🤫 You are playing in secret, but everyone sees that message here. Write to the bot in private.
answered-in-private = 🤫 The answer is in your private chat with the bot.
app-ui-note = 🔒 A note that only the GM reads
