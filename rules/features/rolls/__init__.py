"""Free rolls, saved rolls, and dice thrown on a real table."""
