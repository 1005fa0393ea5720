"""Phrases that the rules say, and readers of the names and numbers that people type."""
