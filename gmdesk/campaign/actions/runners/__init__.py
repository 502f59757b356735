"""Actions of the Runners tool."""
