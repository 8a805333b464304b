"""Each game is one `Rules` value; the engine, the help text and the solver all read it."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from bot.solitaire.cards import ACE, KING, Card, Suit


class Build(Enum):
    """What a column's top card takes."""

    SAME_SUIT_EITHER_WAY = auto()
    ANY_SUIT_DOWN = auto()

    def allows(self, card: Card, onto: Card) -> bool:
        if self is Build.ANY_SUIT_DOWN:
            return card.rank == onto.rank - 1
        return card.suit == onto.suit and abs(card.rank - onto.rank) == 1


class Spaces(Enum):
    """What an empty column takes."""

    ANY_CARD = auto()
    WASTE_OR_FOUNDATION_ACE = auto()


class Stock(Enum):
    """Where a deal puts cards."""

    ONTO_EVERY_COLUMN = auto()
    ONTO_WASTE = auto()


@dataclass(frozen=True)
class Columns:
    count: int
    depth: int
    build: Build
    spaces: Spaces


@dataclass(frozen=True)
class Foundations:
    """Rising piles come first; suits repeat in the order ♠ ♥ ♦ ♣."""

    rising: int
    falling: int
    seeded: bool  # each pile starts with its first card

    @property
    def count(self) -> int:
        return self.rising + self.falling

    def rises(self, index: int) -> bool:
        return index < self.rising

    @cached_property
    def sequences(self) -> tuple[tuple[Card, ...], ...]:
        """For each pile, the thirteen cards that complete it, in order."""
        up = range(ACE, KING + 1)
        return tuple(
            tuple(Card(rank, Suit(index % 4)) for rank in (up if self.rises(index) else reversed(up)))
            for index in range(self.count)
        )


@dataclass(frozen=True)
class Rules:
    key: str
    name: str
    columns: Columns
    foundations: Foundations
    stock: Stock

    @property
    def cards(self) -> int:
        return self.foundations.count * KING

    @property
    def has_waste(self) -> bool:
        return self.stock is Stock.ONTO_WASTE

    @property
    def cards_per_deal(self) -> int:
        return 1 if self.has_waste else self.columns.count
