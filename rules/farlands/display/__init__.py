"""Sheets, tokens, item labels and the articles of the reference."""
