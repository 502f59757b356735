"""Saves, backups, assets, and a reader or writer for each outside format."""
