"""The connection to the Bot API through aiogram: signing in, polling and downloads."""
