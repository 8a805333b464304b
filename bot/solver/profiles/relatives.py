"""What is tuned for the games of the general engine."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Self


class Weights(NamedTuple):
    """What a table is charged for. A card's wait is how many cards must go home before it can."""

    move: float = 0.5  # each move that neither goes home nor deals
    out: float = 1  # each card on the table
    loose: float = 1  # a column's card that is not built on the one beneath; then, by their ranks:
    gap: float = 0.03  # for each rank skipped on the way down
    rise: float = 0.2
    level: float = 0.1
    low_base: float = 0.1  # for each rank that a column's bottom card is below a King
    mixed: float = 0.5  # a column that is not one run
    space: float = 4  # taken off for the first empty column
    more_space: float = 3  # and for each other
    late: float = 0.5  # a card above one with a shorter wait
    late_by: float = 0.1  # for each card of the difference
    blocks: float = 1  # a card above one that goes before it on every foundation that needs it
    may_block: float = 0.5  # or on some
    built_share: float = 0.5  # of those four, for a card that is built
    heap_share: float = 0.5  # and for one in a heap: the waste or the reserve
    heap: float = 1  # each card in a heap
    heap_low: float = 1  # more for an Ace, falling to nothing for a King
    heap_built: float = 0.5  # taken off if the card beneath can be built on it
    dig: float = 0.5  # each card that covers the nearest copy of what a foundation needs
    dig_twin: float = 0.2  # and the next copy
    fading: float = 0.5  # how fast those two fall with the wait
    built_cover: float = 0.6  # what a built card counts as in that depth
    heap_cover: float = 0.7
    deepest: float = 5  # the most that a depth counts as, and the depth of a card in the stock

    def varied(self, chance: Random, spread: float) -> Self:
        return self._make(weight * chance.lognormvariate(0, spread) for weight in self)


@dataclass(frozen=True)
class Style:
    weights: Weights  # with every card known
    house: Weights
    house_width: int  # positions in each stage
    quick_width: int  # the same, in a playout
    cuts: tuple[float, float]  # the hardness at which medium and hard begin
    ranked_by_house: bool  # the house wins at least one deal in twenty


# Tuned.
STYLES = {
    key: Style(Weights(), Weights(), 100, 10, (250, 330), True)
    for key in ("forty-thieves", "napoleons-square", "nationale", "chequers", "frog")
}
