"""The people whom the party meets, and talks with them."""
