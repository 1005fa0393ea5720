"""The chat side of the table. Only `polling` and `courier` import aiogram, which is slow to load."""
