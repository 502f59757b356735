"""Actions of the Fights tool."""
