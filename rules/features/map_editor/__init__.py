"""The GM paints the battle map, covers it with fog and makes new ones."""
