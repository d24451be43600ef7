"""All that follows from the database being a file: checks, backups and the lock."""
