"""The kinds of entry that a GM can add to the game's lists."""
