"""The outbox: queuing messages, and sending them within the limits of Telegram."""
