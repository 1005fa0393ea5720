"""Handing over, stashing and looting items and money."""
