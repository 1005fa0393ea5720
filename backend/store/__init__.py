"""SQLite: the schema, the stored formats and one module of queries for each table."""
