"""Finding short wins, and proving losses, with every card known."""
