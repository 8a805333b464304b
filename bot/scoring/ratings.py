"""Ratings: each deal is a race between all who played it, in openskill's Plackett-Luce model."""

from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.scoring.places import Result, ranked

PROVISIONAL_DEALS = 10
_MODEL = PlackettLuce()
_SCALE = 60  # puts a newcomer at 1500


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    deals: int = 0  # played against somebody

    @property
    def shown(self) -> int:
        return round(self.mu * _SCALE)

    @property
    def provisional(self) -> bool:
        return self.deals < PROVISIONAL_DEALS


def rate(results: Mapping[int, Result], before: Mapping[int, Rating]) -> dict[int, Rating]:
    """The players' ratings after one deal."""
    places = ranked({player: results[player].merit for player in sorted(results)})
    old = {player: before.get(player, Rating()) for player, _ in places}
    if len(old) < 2:
        return old
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in old.values()]
    after = _MODEL.rate(teams, ranks=[place.place for _, place in places])
    return {
        player: Rating(new.mu, new.sigma, rating.deals + 1)
        for (player, rating), (new,) in zip(old.items(), after, strict=True)
    }
