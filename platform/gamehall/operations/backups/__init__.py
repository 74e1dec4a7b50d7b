"""Backups: the file, and those that the hall makes by itself."""
