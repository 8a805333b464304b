"""What is posted unasked, and the queue that it waits in."""
