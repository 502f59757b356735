"""The Timeline tab, on which teams are planned."""
