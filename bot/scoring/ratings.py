"""Ratings: each deal is a race between all who played it, in Weng and Lin's Plackett-Luce model.

The sums are kept running, so that a field takes time in proportion to its size. openskill, which the tests
compare this with, takes its square, and holds the interpreter's lock throughout.
"""

from collections.abc import Mapping
from itertools import accumulate, groupby
from math import exp, sqrt
from typing import NamedTuple

from bot.scoring.places import Result

PROVISIONAL_DEALS = 10
_MU, _SIGMA = 25.0, 25 / 3
_BETA, _TAU, _KAPPA = 25 / 6, 25 / 300, 0.0001  # luck in a deal, drift between deals, the least variance kept
_NEWCOMER, _SCALE = 1500, 15  # near the scale of chess


class Rating(NamedTuple):
    mu: float = _MU
    sigma: float = _SIGMA
    deals: int = 0  # played against somebody

    @property
    def shown(self) -> int:
        return round(_NEWCOMER + (self.mu - _MU) * _SCALE)

    @property
    def provisional(self) -> bool:
        return self.deals < PROVISIONAL_DEALS


def rate(results: Mapping[int, Result], before: Mapping[int, Rating]) -> dict[int, Rating]:
    """The players' ratings after one deal."""
    merits, new = {player: result.merit for player, result in results.items()}, Rating()
    best_first = sorted(sorted(results), key=merits.__getitem__, reverse=True)
    old = {player: before.get(player, new) for player in best_first}
    if len(old) < 2:
        return old
    variances = {player: rating.sigma**2 + _TAU**2 for player, rating in old.items()}
    spread = sqrt(sum(variances.values()) + len(old) * _BETA**2)
    # The spread grows with the field. Were skills not stretched to match, ratings would grow with it.
    strengths = {player: exp(rating.mu * sqrt(len(old) / 2) / spread) for player, rating in old.items()}
    places = [list(equals) for _, equals in groupby(best_first, key=merits.__getitem__)]
    in_the_race = [*accumulate(sum(strengths[each] for each in equals) for equals in reversed(places))][::-1]
    after, inverses, squares = {}, 0.0, 0.0
    for equals, rivals in zip(places, in_the_race, strict=True):
        inverses, squares = inverses + 1 / rivals, squares + 1 / rivals**2
        for player in equals:
            variance, expected = variances[player], strengths[player] * inverses
            learnt = (expected - strengths[player] ** 2 * squares) * (sqrt(variance) / spread) ** 3
            mu = old[player].mu + (1 / len(equals) - expected) * variance / spread
            after[player] = Rating(mu, sqrt(variance * max(1 - learnt, _KAPPA)), old[player].deals + 1)
    return after
