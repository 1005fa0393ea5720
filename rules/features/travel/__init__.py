"""The world map, and journeys across it."""
