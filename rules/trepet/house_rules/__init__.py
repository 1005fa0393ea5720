"""The prices and points that the book leaves open, for the GM to change."""
