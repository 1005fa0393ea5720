"""The actions that roll a creature's checks and change its health and statuses."""
