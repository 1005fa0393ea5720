"""What a fighter does in its turn."""
