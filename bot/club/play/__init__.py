"""One player at one table: the daily, practice, moves, hints, lessons, replays and reviews."""
