"""One game against another, stretch by stretch. A pace is the cards home at the start and after each move."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil, inf

STRETCHES = 8  # each an equal share of the cards that must go home
_CLOSE = 5  # moves behind


class Stretch(Enum):
    AHEAD = auto()
    CLOSE = auto()
    BEHIND = auto()
    DONE = auto()  # with nobody to compare
    NOT_REACHED = auto()


def stretches(pace: Sequence[int], other: Sequence[int], cards: int) -> tuple[Stretch, ...]:
    """Moves count from the start, so the last stretch of a win agrees with its result."""
    ends = (pace[0] + ceil((cards - pace[0]) * number / STRETCHES) for number in range(1, STRETCHES + 1))
    return tuple(_stretch(pace, other, home) for home in ends)


def slowed(pace: Sequence[int], moves: int) -> tuple[int, ...]:
    """The same course, spread over that many moves."""
    return tuple(pace[(len(pace) - 1) * move // moves] for move in range(moves + 1))


def _stretch(pace: Sequence[int], other: Sequence[int], home: int) -> Stretch:
    if pace[-1] < home:
        return Stretch.NOT_REACHED
    if not other:
        return Stretch.DONE
    lag = _moves_to(pace, home) - _moves_to(other, home)
    return Stretch.AHEAD if lag < 0 else Stretch.CLOSE if lag <= _CLOSE else Stretch.BEHIND


def _moves_to(pace: Sequence[int], home: int) -> float:
    """Until that many cards were home for good."""
    if pace[-1] < home:
        return inf
    return max((move + 1 for move, count in enumerate(pace) if count < home), default=0)
