"""Where cards go home, and in which order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from bot.solitaire.cards import ACE, DECK, KING, Card, Cards, Suit, rank_word
from bot.solitaire.parts.game import Game


@dataclass(frozen=True)
class Foundations:
    """Four for each deck. Rising piles come first; suits repeat in the order ♠ ♥ ♦ ♣.

    `heights` is always how many cards each pile holds.
    """

    rising: int
    falling: int
    seeded: bool  # each pile starts with its first card
    suited: ClassVar[bool] = True  # if not, a position must keep the cards that went home

    @property
    def count(self) -> int:
        return self.rising + self.falling

    @property
    def start(self) -> tuple[int, ...]:
        return (int(self.seeded),) * self.count

    def rises(self, index: int) -> bool:
        return index < self.rising

    def face(self, card: Card) -> Card:
        """The card as far as the foundations can tell."""
        return card

    def of_suit(self, suit: Suit) -> range:
        return range(suit, self.count, len(Suit))

    @cached_property
    def sequences(self) -> tuple[Cards, ...]:
        """For each pile, the thirteen cards that complete it, in order."""
        up = range(ACE, KING + 1)
        return tuple(
            tuple(Card(rank, Suit(index % 4)) for rank in (up if self.rises(index) else reversed(up)))
            for index in range(self.count)
        )

    @cached_property
    def places(self) -> dict[Card, tuple[tuple[int, int], ...]]:
        """For each card, the piles that take it and how many cards they hold when they do."""
        piles = list(enumerate(self.sequences))
        return {
            card: tuple((slot, cards.index(card)) for slot, cards in piles if card in cards) for card in DECK
        }

    def needs(self, slot: int, heights: Sequence[int]) -> Card | None:
        return self.sequences[slot][heights[slot]] if heights[slot] < KING else None

    def takers(self, card: Card, heights: Sequence[int]) -> list[int]:
        """The piles that take a card now."""
        return [slot for slot, height in self.places[card] if heights[slot] == height]

    def name(self, slot: int) -> str:
        suit = self.sequences[slot][0].suit
        if label := self.label(slot):
            return f"the {suit.symbol} {label}"
        return f"{'a' if len(self.of_suit(suit)) > 1 else 'the'} {suit.symbol} foundation"

    def label(self, slot: int) -> str:
        """Such as "King pile", in a game whose piles don't all go one way."""
        return f"{rank_word(self.sequences[slot][0].rank)} pile" if self.rising and self.falling else ""

    def direction(self, slot: int) -> str:
        """Such as "going down", in a game where any pile does."""
        return "" if not self.falling else "going up" if self.rises(slot) else "going down"

    def sentence(self, game: Game) -> str:
        ways: list[str] = []
        for count, verb, way in (self.rising, "rise", "Ace to King"), (self.falling, "fall", "King to Ace"):
            if count:
                one = count == 1
                piles = "" if ways else "pile " if one else "piles "
                ways.append(f"{count} {piles}{verb}{'s' * one} in suit from {way}")
        start = "Each starts with its first card." if self.seeded else "They start empty."
        back = "A foundation's top card may come back to a column that takes it."
        return f"{', and '.join(ways)}. {start} {back}"

    def refusal(self, card: Card, slot: int, heights: Sequence[int]) -> str:
        """Why one pile does not take a card."""
        needed = self.needs(slot, heights)
        state = f"needs {needed}" if needed else "is complete"
        return f"{card} can't go on f{slot + 1}, {self.name(slot)}: it {state}."

    def refusal_by_all(self, card: Card, heights: Sequence[int]) -> str:
        slots = self.of_suit(card.suit)
        needed = dict.fromkeys(str(next_card) for slot in slots if (next_card := self.needs(slot, heights)))
        piles = "foundations need" if len(slots) > 1 else "foundation needs"
        return f"{card} can't go home yet: the {card.suit.symbol} {piles} {' or '.join(needed)}."


class AnySuitFoundations(Foundations):
    """Rising piles that take a rank in any suit. In their sequences, spades stand for every suit."""

    suited = False

    def face(self, card: Card) -> Card:
        return Card(card.rank, Suit.SPADES)

    def of_suit(self, suit: Suit) -> range:
        return range(self.count)

    @cached_property
    def sequences(self) -> tuple[Cards, ...]:
        return (DECK[:KING],) * self.count

    @cached_property
    def places(self) -> dict[Card, tuple[tuple[int, int], ...]]:
        return {card: tuple((slot, card.rank - ACE) for slot in range(self.count)) for card in DECK}

    def name(self, slot: int) -> str:
        return "a foundation"

    def sentence(self, game: Game) -> str:
        return f"{self.count} piles rise from Ace to King, in any suit. A card that is home stays there."

    def refusal(self, card: Card, slot: int, heights: Sequence[int]) -> str:
        state = f"needs any {rank_word(heights[slot] + 1)}" if heights[slot] < KING else "is complete"
        return f"{card} can't go on f{slot + 1}: it {state}."

    def refusal_by_all(self, card: Card, heights: Sequence[int]) -> str:
        needed = ", ".join(rank_word(height + 1) for height in sorted(set(heights) - {KING}))
        return f"{card} can't go home yet: the foundations need {needed}."
