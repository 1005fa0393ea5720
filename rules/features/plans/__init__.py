"""Plans: what a creature will do on its next turn, said ahead and played by the rules."""
