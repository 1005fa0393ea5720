"""A fight: the pool of dice, combinations, movement and what happens as rounds pass."""
