"""The stand-in for Telegram: its chats, and the Bot API's methods with their real limits."""
