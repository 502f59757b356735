"""The Runners page."""
