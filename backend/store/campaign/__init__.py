"""Queries for a campaign's own data: its state, members, log and pictures."""
