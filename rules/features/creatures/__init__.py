"""The GM adds, moves, changes and removes creatures."""
