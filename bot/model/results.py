"""Results as boards and stats count them."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.scoring.places import Result


@dataclass(frozen=True, slots=True)
class Entry:
    attempt_id: int
    player_id: int
    name: str
    result: Result
    finished: bool
    took: timedelta
    hinted: bool


@dataclass(frozen=True, slots=True)
class Tally:
    played: int
    won: int
    best: int | None  # these four are of the wins
    mean: float | None
    best_over_par: int | None
    mean_over_par: float | None


@dataclass(frozen=True, slots=True)
class Void:
    guild_id: int
    player_id: int
    organiser_id: int
    reason: str
    voided_at: datetime
