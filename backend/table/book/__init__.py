"""The chronicle as a book: its chapters, the pictures and voices in it, and its two formats."""
