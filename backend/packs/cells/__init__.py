"""Reading one cell of a file as a field's value."""
