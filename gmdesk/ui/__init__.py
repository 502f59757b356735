"""The GM's window and the player screen."""
