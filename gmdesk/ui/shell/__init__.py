"""The main window and what every page stands on."""
