"""Two players on the same deals."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.scoring.places import Result

Card = Sequence[Result | None]  # a player's result on each deal; none where they did not play

_ABSENT = (-1, 0)  # below any merit


@dataclass(frozen=True, slots=True)
class Match:
    first: int  # the higher seed
    second: int | None  # none for a bye

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)


def deals_won(first: Card, second: Card) -> tuple[int, int]:
    """On how many deals each had the better result."""
    merits = [
        [result.merit if result else _ABSENT for result in pair] for pair in zip(first, second, strict=True)
    ]
    return sum(a > b for a, b in merits), sum(b > a for a, b in merits)


def first_goes_through(first: Card, second: Card) -> bool:
    """More deals won, then more cards home, then fewer moves in wins, then the higher seed."""

    def claim(won: int, card: Card) -> tuple[int, int, int]:
        played = [result for result in card if result]
        return won, sum(each.home for each in played), -sum(each.moves for each in played if each.won)

    won, lost = deals_won(first, second)
    return claim(won, first) >= claim(lost, second)
