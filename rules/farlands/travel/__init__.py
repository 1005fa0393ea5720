"""The pace and the nights of a journey."""
