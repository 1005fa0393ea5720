"""Spells, abilities, spellbooks and miracles."""
