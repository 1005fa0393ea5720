"""Hazards: falls, fire, poison and the rest."""
