"""Checks, recovery, and the GM's changes to a fighter."""
