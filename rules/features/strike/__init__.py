"""Strike: the best way to hit one enemy, shown first and then played as one entry."""
