"""What every game shares: dice, the grid, turn order, items, effects and the Ruleset protocol."""
