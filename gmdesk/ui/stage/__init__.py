"""The jar and its dice in motion: one simulation, painted by every window."""
