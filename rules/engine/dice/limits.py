"""How much one roll may ask for."""

MAX_LENGTH = 300
MAX_DICE = 1_000
MAX_FACES = 1_000_000
MAX_REPEATS = 30
MAX_NUMBER = 1_000_000
MAX_NESTING = 10
# Well inside what JavaScript and SQLite hold exactly.
MAX_TOTAL = 1_000_000_000_000
# Leaves room in a Telegram message for the roller's name and the label.
MAX_SHOWN = 3_000
