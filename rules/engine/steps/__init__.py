"""The steps that an action asks: their types, the one driver, and steps that many actions share."""
