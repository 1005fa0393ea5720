"""Containers, traps, pins and rooms: what the GM leaves on a map for the party to find."""
