bot-description = 🔥 Kostyor runs a tabletop RPG in your Telegram group, a few posts a day: turns, dice, character sheets and the map. The rules of Trepet and Far Lands work themselves out, and the GM can overrule or undo anything.
    Press Start, add the bot to a group and send /newgame there.
bot-short-description = A tabletop RPG right in your group chat: turns, dice, sheets and the map.
bot-menu-button = Table
button-add-to-group = ➕ Add to a group
