"""Deadly play: trick monsters, quick characters and the fallen."""
