"""The campaign's options, and what the table has ruled."""
