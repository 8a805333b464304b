"""How far apart two results are."""

from typing import NamedTuple

from bot.scoring.places import Result


class Gap(NamedTuple):
    lead: int  # less than 0 when behind
    in_moves: bool  # between two wins; otherwise it is in cards home


def gap(result: Result, other: Result) -> Gap:
    if result.won and other.won:
        return Gap(other.moves - result.moves, in_moves=True)
    return Gap(result.home - other.home, in_moves=False)
