"""The GM advances the game clock."""
