"""Reading a message or a press, and routing it to its handler."""
