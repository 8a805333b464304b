"""Cards and their names."""

from enum import IntEnum
from typing import NamedTuple, Self

ACE, KING = 1, 13
RANK_CODES = "A23456789TJQK"
SUIT_CODES = "SHDC"
SUIT_SYMBOLS = "♠♥♦♣"
_RANK_WORDS = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def symbol(self) -> str:
        return SUIT_SYMBOLS[self]

    @property
    def spoken(self) -> str:
        return self.name.lower()

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Card(NamedTuple):
    """A rank and a suit. The two decks' twins are equal."""

    rank: int
    suit: Suit

    @classmethod
    def from_code(cls, code: str) -> Self:
        """Read the stored spelling, such as `TS`."""
        if len(code) != 2 or code[0] not in RANK_CODES or code[1] not in SUIT_CODES:
            raise ValueError(f"not a card: {code!r}")
        return cls(RANK_CODES.index(code[0]) + 1, Suit(SUIT_CODES.index(code[1])))

    @property
    def code(self) -> str:
        return RANK_CODES[self.rank - 1] + SUIT_CODES[self.suit]

    @property
    def spoken(self) -> str:
        return f"{rank_word(self.rank)} of {self.suit.spoken}"

    def __str__(self) -> str:
        return ("10" if self.rank == 10 else RANK_CODES[self.rank - 1]) + self.suit.symbol


Cards = tuple[Card, ...]


def rank_word(rank: int) -> str:
    return _RANK_WORDS.get(rank, str(rank))


DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
