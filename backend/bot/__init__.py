"""The chat side of the table. Only `polling`, `courier` and `listing` import aiogram, which is slow."""
