# Other words by which the search finds an action or a page.

page-seats-synonyms = invite players, add a player, join, members
page-files-synonyms = backup, restore, save the game, download
page-alerts-synonyms = settings
page-help-synonyms = manual, guide, how to play, commands, language, Russian, English
page-pace-synonyms = timer, deadline, reminder
page-trade-synonyms = shop, store, merchant, buy, sell
page-notes-synonyms = notes, handouts, quests
action-export-synonyms = backup, save the game
action-remove-member-synonyms = kick, ban, delete a player
action-roll-synonyms = dice, die, throw
action-fight-synonyms = initiative, combat, battle, encounter
action-npc-synonyms = monster, enemy, spawn, add an NPC
action-remove-synonyms = delete, delete a creature, delete a monster, delete a token, kill
action-set-synonyms = rename, edit a character, stats, HP, hit points, money, gold, level, level up, revive, resurrect, bring back to life
action-place-synonyms = move a token, teleport
action-paint-synonyms = draw, draw a map, brush
action-shop-synonyms = store, merchant
action-loot-synonyms = treasure, gold
action-give-synonyms = reward, inventory
action-quest-synonyms = task, mission
action-option-synonyms = settings
action-undo-synonyms = revert, mistake
action-portrait-synonyms = avatar, picture
