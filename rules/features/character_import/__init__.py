"""Bringing a running game over: its finished characters, its date and its map."""
