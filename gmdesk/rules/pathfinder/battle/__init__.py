"""Battles between armies of unit cards."""
