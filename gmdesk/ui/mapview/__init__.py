"""Showing a map of any kind."""
