"""Positions and moves as compiled code handles them."""
