"""Shops, prices and sharing out loot."""
