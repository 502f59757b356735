"""Kingmaker house rules: allies, their levels and their missions."""
