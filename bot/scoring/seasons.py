"""Standings over many days."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from math import fsum
from typing import NamedTuple


class Earned(NamedTuple):
    player: int
    day: date
    share: float  # of one deal's matchpoints


@dataclass(frozen=True, slots=True)
class Season:
    days: int  # on which anybody played
    counted: int  # each player's best so many
    shares: dict[int, float]
    played: dict[int, int]


def season(earned: Iterable[Earned], deals_a_day: int) -> Season:
    """Each player's mean share, less their worst two days in seven. A missed deal is worth 0."""
    totals: dict[int, dict[date, float]] = defaultdict(lambda: defaultdict(float))
    for player, day, share in earned:
        totals[player][day] += share / deals_a_day
    days = len({day for each in totals.values() for day in each})
    counted = days - days * 2 // 7
    # Rounded so that equal scores, added up in another order, still tie.
    shares = {
        player: round(fsum(sorted(each.values(), reverse=True)[:counted]) / counted, 9)
        for player, each in totals.items()
    }
    return Season(days, counted, shares, {player: len(each) for player, each in totals.items()})
