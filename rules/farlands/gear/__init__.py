"""Items, where they are carried, and their wear."""
