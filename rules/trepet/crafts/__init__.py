"""Recipes, and the making of things stage by stage."""
