"""A finished match, side by side."""
