"""Results as boards and stats count them."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, Self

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


class Totals(NamedTuple):
    """What a tally is worked out from, in a form that can be added to."""

    played: int = 0
    won: int = 0
    best: int | None = None
    moves: int = 0  # of the wins
    won_with_par: int = 0
    best_over_par: int | None = None
    over_par: int = 0

    @classmethod
    def of(cls, won_in: int | None, par: int | None) -> Self:
        """One game."""
        if won_in is None:
            return cls(1)
        if par is None:
            return cls(1, 1, won_in, won_in)
        return cls(1, 1, won_in, won_in, 1, won_in - par, won_in - par)

    def plus(self, other: "Totals") -> "Totals":
        return Totals(
            self.played + other.played,
            self.won + other.won,
            _least(self.best, other.best),
            self.moves + other.moves,
            self.won_with_par + other.won_with_par,
            _least(self.best_over_par, other.best_over_par),
            self.over_par + other.over_par,
        )

    @property
    def tally(self) -> Tally:
        mean = self.moves / self.won if self.won else None
        over_par = self.over_par / self.won_with_par if self.won_with_par else None
        return Tally(self.played, self.won, self.best, mean, self.best_over_par, over_par)


def _least(one: int | None, other: int | None) -> int | None:
    return other if one is None else one if other is None else min(one, other)


@dataclass(frozen=True, slots=True)
class Void:
    guild_id: int
    player_id: int
    organiser_id: int
    reason: str
    voided_at: datetime
