"""Spellbooks and miracles."""
