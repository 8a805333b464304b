"""Taking a command or a press, and answering it."""
