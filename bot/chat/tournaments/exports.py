"""`/tournament export`."""
