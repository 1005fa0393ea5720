"""Repair, salvage, making, upgrades and herbs."""
