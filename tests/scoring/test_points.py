"""Matchpoints, ratings, seasons and matches."""

import random
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from bot.scoring.matches import deals_won, first_goes_through
from bot.scoring.matchpoints import matchpoints, shares
from bot.scoring.ratings import Rating, rate
from bot.scoring.seasons import Earned, season
from tests.scoring.strategies import fields, loss, results, seeded, win


def test_matchpoints_of_a_deal():
    field = {1: win(120), 2: win(130), 3: win(130), 4: loss(103, 5)}
    assert matchpoints(field, 5) == {1: 8, 2: 5, 3: 5, 4: 2}
    assert shares(field, 5) == {1: 1, 2: 0.625, 3: 0.625, 4: 0.25}
    assert (shares({1: loss(0)}, 1), shares({}, 0)) == ({1: 1}, {})


@seeded
@given(fields, st.integers(0, 5))
def test_each_pair_shares_two_matchpoints_unless_both_are_absent(field, absent):
    entrants = len(field) + absent
    assert sum(matchpoints(field, entrants).values()) == entrants * (entrants - 1) - absent * (absent - 1)


@seeded
@given(fields, fields, st.data())
def test_the_order_of_entry_changes_no_matchpoint_or_rating(earlier, field, data):
    shuffled = dict(data.draw(st.permutations(list(field.items()))))
    before = rate(earlier, {})
    assert matchpoints(shuffled, 12) == matchpoints(field, 12)
    assert rate(shuffled, before) == rate(field, before)


@seeded
@given(st.lists(st.tuples(results, st.floats(0, 50), st.floats(1, 9)), min_size=2, max_size=2))
def test_two_players_ratings_are_those_of_the_plain_model(rows):
    model = PlackettLuce()
    ranks = [sum(other.merit > result.merit for other, _, _ in rows) for result, _, _ in rows]
    expected = model.rate([[model.rating(mu, sigma)] for _, mu, sigma in rows], ranks=ranks)
    after = rate(
        {n: row[0] for n, row in enumerate(rows)}, {n: Rating(*row[1:]) for n, row in enumerate(rows)}
    )
    for n, (each,) in enumerate(expected):
        assert after[n] == pytest.approx((each.mu, each.sigma, 1))


@pytest.mark.parametrize("size", [5, 60])
def test_the_same_skills_get_like_ratings_in_a_field_of_any_size(size):
    chance, ratings = random.Random(1), {}
    for _ in range(200):
        ratings = rate(
            {n: win(round(chance.gauss(130 + 30 * n / (size - 1), 8))) for n in range(size)}, ratings
        )
    assert 1650 < ratings[0].shown < 2000 and 1100 < ratings[size - 1].shown < 1400


def test_a_rating_moves_only_against_somebody():
    assert rate({1: win(100)}, {}) == {1: Rating()}
    after = rate({1: win(100), 2: loss(3)}, {})
    assert [each.shown for each in (after[1], Rating(), after[2])] == [1540, 1500, 1460]
    assert [Rating(deals=deals).provisional for deals in (9, 10)] == [True, False]


@seeded
@given(st.lists(st.tuples(st.integers(1, 3), st.integers(1, 9), st.integers(0, 14)), max_size=30), st.data())
def test_the_order_of_entry_changes_no_season(rows, data):
    earned = [Earned(player, date(2026, 3, day), points / 14) for player, day, points in rows]
    assert season(data.draw(st.permutations(earned)), 2) == season(earned, 2)


@pytest.mark.parametrize(("days", "counted"), [(0, 0), (1, 1), (3, 3), (4, 3), (7, 5), (31, 23)])
def test_two_days_in_seven_are_dropped(days, counted):
    assert season([Earned(1, date(2026, 3, n + 1), 1) for n in range(days)], 1).counted == counted


def test_missed_and_bad_days_are_the_ones_dropped():
    weeks = {1: [1] * 5, 2: [0, 0.1] + [0.5] * 5, 3: [1]}
    earned = [Earned(p, date(2026, 3, n), share) for p in weeks for n, share in enumerate(weeks[p], 1)]
    assert season(earned, 1).shares == {1: 1, 2: 0.5, 3: 0.2}
    assert season(earned, 2).shares == {1: 0.5, 2: 0.25, 3: 0.1}
    assert season(earned, 1).played == {1: 5, 2: 7, 3: 1}


@pytest.mark.parametrize(
    ("better", "worse", "deals"),
    [
        ([loss(2), loss(2), None], [loss(1), loss(1), win(100)], (2, 1)),
        ([win(200), loss(9)], [loss(5), loss(10)], (1, 1)),  # cards home
        ([win(100), win(121)], [win(110), win(120)], (1, 1)),  # moves in wins
        ([loss(0)], [None], (1, 0)),
    ],
)
def test_a_match_and_its_tie_breaks(better, worse, deals):
    assert deals_won(better, worse) == deals
    assert first_goes_through(better, worse)
    assert not first_goes_through(worse, better)


@seeded
@given(st.lists(st.none() | results, max_size=3))
def test_a_dead_heat_goes_to_the_higher_seed(card):
    assert (deals_won(card, card), first_goes_through(card, card)) == ((0, 0), True)
