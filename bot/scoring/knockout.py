"""Drawing a bracket."""

from collections.abc import Sequence

from bot.scoring.matches import Match


def rounds_for(entrants: int) -> int:
    return max(entrants - 1, 0).bit_length()


def first_round(seeded: Sequence[int]) -> list[Match]:
    """For two or more players, best first. The best get the byes, and meet as late as they can."""
    order = [0]
    while len(order) < len(seeded):
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return [
        Match(seeded[high], seeded[low] if low < len(seeded) else None)
        for high, low in zip(order[::2], order[1::2], strict=True)
    ]


def next_round(winners: Sequence[int], seeded: Sequence[int]) -> list[Match]:
    """`winners` are in the order of their matches."""
    return [Match(*sorted(pair, key=seeded.index)) for pair in zip(winners[::2], winners[1::2], strict=True)]
