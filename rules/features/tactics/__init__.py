"""Turns that play themselves: the GM's suggested turn for an enemy, and whole fights for a forecast."""
