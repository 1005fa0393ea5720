"""What the bot says unasked when a campaign changes: cards in the group, and private alerts."""
