"""Game rules as pure functions over frozen models: no Qt, files, wall clock or global random."""
