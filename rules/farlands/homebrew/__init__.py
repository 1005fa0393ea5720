"""The kinds of entry that a GM can write for this game."""
