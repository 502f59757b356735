"""Painting that the GM's pages and the player screen share."""
