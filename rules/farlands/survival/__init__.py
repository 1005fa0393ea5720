"""The game clock, the body's needs and rest."""
