## Questions before what destroys or reveals

ask-sure-remove = Delete “{ $name }”?
ask-sure-overwrite = There is already a map “{ $name }”. Save over it?
ask-sure-load = Take the party to “{ $name }”? The players will see it, and the present map will be saved.
ask-sure-start-over = Start “{ $name }” over? Its creatures, loot and fog will be as they were when the party came, or when you last saved over it.
ask-sure-new-map = The party will leave this map, which stays among the saved ones. Start a new one?
ask-sure-cut-map = Some of what is painted will be cut off. Change the size?
ask-sure-lift-fog = Lift all the fog? The players will see the whole map, and everyone who stood in the fog.
ask-sure-end-fight = End the fight? The turn order will be lost.
ask-sure-reveal-entry = Show the players “{ $name }”?
ask-sure-reveal-secret = Tell the players the secret of “{ $name }”?
ask-sure-gm = { $player } will become a GM and see all the campaign's secrets. Appoint them?
ask-sure-remove-creature = Take { $who } out of the game, with the sheet and the gear?
ask-sure-remove-creatures = Take { $who } out of the game, with their sheets and gear?
ask-sure-into-view = They will no longer play in secret: the others will see them and their sheets again. Go on?
ask-sure-merge = “{ $group }” will leave its map and enemies behind and join “{ $to }”. Merge them?
ask-sure-clear-heap = { $heap }: clear away all that lies there?
ask-sure-remove-backdrop = Take the picture off the map?
ask-sure-replace-backdrop = The new picture will take the place of the present one. Replace it?
ask-sure-backdrop-cuts = The map will become { $size }, and some of what is painted will be cut off. Lay the picture?
ask-sure-fight-outside = You have not brought the party onto this map yet. It will enter where its tokens are. Start the fight?
ask-sure-replace-roll = There is already a roll “{ $name }”: { $formula }. Replace it?
ask-sure-finish-quest = Finish the quest “{ $name }” and give its reward? It cannot be reopened.
ask-sure-fail-quest = Close the quest “{ $name }” as failed? It cannot be reopened.
ask-sure-open-shop = Open “{ $name }”? The players will see its wares and prices.
ask-sure-drop-part = Remove “{ $part }”, with all that is filled in there?
ask-sure-replace-place = “{ $name }” is already on { $cell }. Replace it?
