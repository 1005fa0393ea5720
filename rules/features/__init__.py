"""What games share beyond the engine. Each folder's `feature.py` lists what it brings to a game."""
