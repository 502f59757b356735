"""Readers of the files that GMs bring."""
