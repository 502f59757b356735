"""The saved state, the actions that change it, and what the players may see of it."""
