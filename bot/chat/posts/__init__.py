"""What is posted unasked, and how it is sent."""
