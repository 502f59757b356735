"""The menus of the GM's window, one to a module."""
