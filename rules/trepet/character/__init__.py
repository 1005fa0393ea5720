"""A fighter's body, wounds, statuses, derived numbers and checks."""
