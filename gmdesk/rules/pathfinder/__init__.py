"""House rules for Pathfinder: allies and missions, battles, quick fights and deadly play."""
