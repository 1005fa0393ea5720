"""The actions of a fight."""
