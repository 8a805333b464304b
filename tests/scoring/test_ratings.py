"""Ratings against openskill, which the first release used."""

from math import sqrt
from random import Random

import pytest
from openskill.models import PlackettLuce

from bot.scoring.places import Result, ranked
from bot.scoring.ratings import Rating, rate


@pytest.mark.parametrize("players", [2, 3, 7, 40, 150])
def test_a_run_of_deals_with_ties_rates_as_in_openskill(players):
    random, model, ratings = Random(players), PlackettLuce(), {}
    for _ in range(20):
        results = {each: Result(False, random.randrange(players), 50) for each in range(players)}
        places, stretch = ranked({each: result.merit for each, result in results.items()}), sqrt(players / 2)
        old = [ratings.get(each, Rating()) for each, _ in places]
        theirs = model.rate(
            [[model.rating(each.mu * stretch, each.sigma)] for each in old],
            ranks=[place.place for _, place in places],
        )
        ratings = rate(results, ratings)
        for (player, _), was, (new,) in zip(places, old, theirs, strict=True):
            expected = (was.mu + new.mu - was.mu * stretch, new.sigma, was.deals + 1)
            assert ratings[player] == pytest.approx(expected, abs=1e-9)
