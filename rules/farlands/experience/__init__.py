"""Making a character, quests and levels."""
