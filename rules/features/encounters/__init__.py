"""Maps with their creatures and loot, saved for later."""
