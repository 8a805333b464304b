from collections import Counter
from datetime import date

from bot.scoring.places import Result, place_among
from bot.scoring.streaks import current_streak


def test_wins_rank_by_moves_and_the_rest_by_cards_home_alone():
    results = [
        Result(True, 104, 120),
        Result(True, 104, 4000),
        Result(True, 104, 4000),
        Result(False, 103, 300),
        Result(False, 103, 110),
        Result(False, 9, 1),
    ]
    assert [place_among(result, Counter(results)).place for result in results] == [1, 2, 2, 4, 4, 6]


def test_a_streak_survives_today_but_not_yesterday():
    played = {date(2026, 1, day) for day in (1, 3, 4)}
    assert [current_streak(played, date(2026, 1, day)) for day in (4, 5, 6)] == [2, 2, 0]
