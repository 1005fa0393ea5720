"""The log: undoing and editing its entries, and the ways in which members read it."""
