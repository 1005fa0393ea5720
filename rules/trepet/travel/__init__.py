"""The pace, the wear and the view of a journey."""
