"""How the game's rules ask the GM for a decision, and how the GM gives it."""
