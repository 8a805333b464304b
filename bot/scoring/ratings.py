"""Ratings: each deal is a race between all who played it, in openskill's Plackett-Luce model."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.scoring.places import Result, ranked

PROVISIONAL_DEALS = 10
_MODEL = PlackettLuce()
_NEWCOMER, _SCALE = 1500, 15  # near the scale of chess


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    deals: int = 0  # played against somebody

    @property
    def shown(self) -> int:
        return round(_NEWCOMER + (self.mu - _MODEL.mu) * _SCALE)

    @property
    def provisional(self) -> bool:
        return self.deals < PROVISIONAL_DEALS


def rate(results: Mapping[int, Result], before: Mapping[int, Rating]) -> dict[int, Rating]:
    """The players' ratings after one deal."""
    places = ranked({player: results[player].merit for player in sorted(results)})
    old = {player: before.get(player, Rating()) for player, _ in places}
    if len(old) < 2:
        return old
    # The model divides skills by a spread that grows with the field. Unchecked, ratings would grow with it.
    stretch = sqrt(len(old) / 2)
    teams = [[_MODEL.rating(rating.mu * stretch, rating.sigma)] for rating in old.values()]
    after = _MODEL.rate(teams, ranks=[place.place for _, place in places])
    return {
        player: Rating(rating.mu + new.mu - rating.mu * stretch, new.sigma, rating.deals + 1)
        for (player, rating), (new,) in zip(old.items(), after, strict=True)
    }
