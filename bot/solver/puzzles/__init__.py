"""Endgames with a proven shortest win. Plain Python, so a day has one even without the worker."""
