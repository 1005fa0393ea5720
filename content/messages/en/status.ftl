status-no-scene = There is no new scene yet. Anyone may post meanwhile.
status-exploring = 👣 The party is exploring: /move
status-scene = The scene is waiting for answers.
status-loot = 💰 There is loot: /take
status-shops = 🏪 Open: { $shops } — /pages
status-unpinned = 📌 This message is kept up to date. Pin it, or let the bot pin messages.
status-gone = This campaign no longer runs here.
ephemeral-unasked = Only the bot sees this message, and it has asked you nothing. To write to everyone, send the text as an ordinary message.
