"""A creature's numbers, checks, statuses and health."""
