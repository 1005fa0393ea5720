"""The GM's tools for drawing the world map."""
