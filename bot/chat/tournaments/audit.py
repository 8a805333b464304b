"""`/tournament audit`: evidence for organisers."""
