"""The Campaign page: its name, calendar and party."""
