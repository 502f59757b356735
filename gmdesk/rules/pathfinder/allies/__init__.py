"""Allies, their missions, and the schedule that says who is free when."""
