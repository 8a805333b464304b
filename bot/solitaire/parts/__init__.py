"""What games are made of. Each part holds its rule, its words for the rulebook and its reason for a refusal.

A part is a frozen dataclass, so that rules compare by value and can be sent to the worker.
"""
