"""The GM's window around the pages."""
