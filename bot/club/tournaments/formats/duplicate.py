"""Duplicate: everybody plays the same deals, and is scored against everybody else."""

from bot.club.tournaments.formats.rules import FieldRules


class Duplicate(FieldRules):
    """Of one round."""


DUPLICATE = Duplicate()
