"""Pure game logic: no I/O, clock, global randomness, Telegram or wording."""
