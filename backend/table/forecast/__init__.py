"""The fight forecast: the real engine plays a fight many times, and nothing in the campaign changes."""
