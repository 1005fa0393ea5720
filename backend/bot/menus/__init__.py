"""Inline keyboards: an action's steps, pages, the map's keypad and links."""
