"""Giving, handing over, stashing and looting items and money."""
