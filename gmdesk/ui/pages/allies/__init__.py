"""The Allies page."""
