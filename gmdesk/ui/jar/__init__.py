"""The Jar page."""
