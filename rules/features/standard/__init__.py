"""Plain d20 versions of the standard actions, for a game that has no rule of its own for one."""
