"""The camp: its chores, its watches and its night."""
