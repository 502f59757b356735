"""Shadowrun, fifth edition, with point-based resources."""
