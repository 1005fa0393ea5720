"""Thin walls and doors: the GM draws them, and creatures open, shut and find the doors."""
