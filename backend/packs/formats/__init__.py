"""Reading CSV, xlsx and YAML into nodes of text."""
