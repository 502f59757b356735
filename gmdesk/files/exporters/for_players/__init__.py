"""Exports for the players. Like their screen, these can reach only the public view."""
