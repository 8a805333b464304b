"""Runs of consecutive days."""

from collections.abc import Collection
from datetime import date, timedelta

DAY = timedelta(days=1)


def current_streak(played: Collection[date], today: date) -> int:
    """Days in a row up to now. Today does not break the run until it is over."""
    day = today if today in played else today - DAY
    length = 0
    while day in played:
        length, day = length + 1, day - DAY
    return length


def longest_streak(played: Collection[date]) -> int:
    return max((current_streak(played, day) for day in played if day + DAY not in played), default=0)
