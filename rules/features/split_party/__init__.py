"""Splitting and merging the party, and fights for a part of it."""
