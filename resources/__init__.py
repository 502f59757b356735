"""Fonts, icons, themes, game tables and the sample campaign."""
