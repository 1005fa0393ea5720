"""Ego and Ratio: the inner voices that a hero may question, their prepared lines, and the journal of both."""
