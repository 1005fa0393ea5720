"""Queries for the bot's data about chats: its queues, and the messages that it returns to."""
