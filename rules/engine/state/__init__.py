"""The stored models of a campaign and of a game's content."""
