"""An offline desk for game masters."""
