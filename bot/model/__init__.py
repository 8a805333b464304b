"""The club's values. The store reads and writes them, and the chat shows them."""
