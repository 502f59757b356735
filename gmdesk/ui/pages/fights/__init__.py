"""The Fights page: quick fights and deadly play."""
