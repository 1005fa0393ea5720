"""A hero's states, and all that moves them: time, food, sleep, ailments and nerve."""
