"""How the columns are laid out, and what they take."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.solitaire.cards import Card
from bot.solitaire.moves import Kind
from bot.solitaire.parts.building import Build
from bot.solitaire.parts.game import Game
from bot.solitaire.parts.spaces import Spaces


@dataclass(frozen=True)
class Columns:
    count: int
    depth: int
    build: Build
    spaces: Spaces

    @property
    def cards_at_start(self) -> int:
        return self.count * self.depth

    def lay_out(self, order: Sequence[Card]) -> list[list[Card]]:
        """The first cards of a shuffled pack, dealt in rows."""
        return [list(order[slot : self.cards_at_start : self.count]) for slot in range(self.count)]

    def takes(self, cards: Sequence[Card], card: Card, source: Kind) -> bool:
        """Whether a column that holds `cards` takes this one."""
        return self.build.allows(card, cards[-1]) if cards else self.spaces.allows(card, source)

    def sentence(self, game: Game) -> str:
        cards = "one card" if self.depth == 1 else f"{self.depth} cards"
        start, each = (
            ("One column starts", "") if self.count == 1 else (f"{self.count} columns start", " each")
        )
        sentences = (
            f"{start} with {cards}{each}, face up." if self.depth else f"{start} empty.",
            "Only a top card moves.",
            self.build.sentence(game),
            self.build.small_print(game),
            self.spaces.sentence(game),
        )
        return " ".join(filter(None, sentences))

    def refusal(self, game: Game, slot: int, cards: Sequence[Card], card: Card) -> str:
        if not cards:
            return f"{card} can't fill column {slot + 1}: {self.spaces.refusal(game)}."
        return f"{card} can't go on {cards[-1]}: {self.build.refusal(game, card, cards[-1])}."
