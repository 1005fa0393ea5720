"""Moving, dropping and using up items."""
