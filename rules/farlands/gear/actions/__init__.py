"""The actions that handle items."""
