"""Game rules as pure functions over frozen models: no Qt, files, wall clock or global random.

docs/credits.md names the articles that they come from. "Ours" marks what those leave open.
"""
