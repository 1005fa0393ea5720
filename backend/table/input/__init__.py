"""Checks on what people send: typed answers, buttons that may be out of date, and how fast they ask."""
