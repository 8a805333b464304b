"""Matchpoints, as in duplicate bridge: 2 for each entrant beaten and 1 for each tie."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping

from bot.scoring.places import Result


def matchpoints(results: Mapping[int, Result], entrants: int) -> dict[int, int]:
    """For those who played one deal. Each of them beats every entrant who did not, and those score 0."""
    merits = {player: result.merit for player, result in results.items()}
    order, absent = sorted(merits.values()), entrants - len(results)
    return {
        player: bisect_left(order, merit) + bisect_right(order, merit) - 1 + 2 * absent
        for player, merit in merits.items()
    }


def shares(results: Mapping[int, Result], entrants: int) -> dict[int, float]:
    """Matchpoints as a share of the most there are. With nobody to beat, playing earns them all."""
    top = 2 * (entrants - 1)
    return {player: points / top if top else 1.0 for player, points in matchpoints(results, entrants).items()}
