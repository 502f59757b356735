"""Actions of the maps tool."""
