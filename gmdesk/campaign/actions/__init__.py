"""Actions: functions from a campaign to a changed one, with one module or package a tool."""
