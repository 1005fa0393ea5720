"""Ego and Ratio: the inner voices that a hero may question, and the journal of their answers."""
