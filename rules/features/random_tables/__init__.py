"""Random tables: the GM rolls them by hand, and the road and the night roll them for events."""
