"""Evidence of scouting and copying, for organisers."""
