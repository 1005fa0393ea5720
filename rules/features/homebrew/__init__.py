"""What a GM adds to a game's lists: the stored entries, their forms, and the ruleset that has them."""
