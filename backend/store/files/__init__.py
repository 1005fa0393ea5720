"""The database's files on disk: backups, permissions and the server's lock."""
