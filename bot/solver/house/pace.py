"""How a game went, in numbers that give no card away."""

from collections.abc import Iterable
from itertools import accumulate

from bot.solitaire.moves import Move
from bot.solitaire.position import Position


def pace_of(start: Position, line: Iterable[Move]) -> tuple[int, ...]:
    """The cards home at the start, and after each move."""
    return tuple(position.home for position in accumulate(line, Position.play, initial=start))
