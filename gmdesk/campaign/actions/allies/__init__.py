"""Actions of the Allies tool."""
