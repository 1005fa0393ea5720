"""The chat side of the table. aiogram loads slowly, so pyproject.toml lists the modules that import it."""
