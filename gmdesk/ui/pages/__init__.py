"""One package a tool. None imports another."""
