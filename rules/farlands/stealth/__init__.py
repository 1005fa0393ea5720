"""Sneaking past observers, and the ambush that follows."""
