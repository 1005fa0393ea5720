"""Who is at the table: joining and leaving, seats, and each member's own settings."""
