"""How results compare. Pure."""
