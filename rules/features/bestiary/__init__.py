"""Strengths and weaknesses of creatures, and the party's bestiary of those that it has learned."""
