"""The starter adventure: its map and cast, and the scenes that wait to be posted."""
