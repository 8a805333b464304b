"""When the stock is dealt, and where its cards go."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.solitaire.moves import WASTE, Pile
from bot.solitaire.parts.game import Game


@dataclass(frozen=True)
class Stock(ABC):
    """Dealt whenever the player likes, and gone through once."""

    @abstractmethod
    def landings(self, columns: tuple[Pile, ...]) -> tuple[Pile, ...]:
        """Where each card of a deal goes, in order. The game has a waste if one goes there."""

    @abstractmethod
    def wording(self, game: Game) -> str:
        """What a deal does, for the rulebook."""

    @abstractmethod
    def action(self, game: Game, size: int) -> str:
        """The next deal as a move in words, with `size` cards in the stock."""

    def deals_left(self, game: Game, size: int) -> int:
        """The last may be short."""
        return size and -(-size // game.cards_per_deal)

    def sentence(self, game: Game) -> str:
        size = game.stock_at_start
        if not size:
            return "There is none: nothing is hidden."
        cards = "1 hidden card" if size == 1 else f"{size} hidden cards"
        return f"{cards}. {self.wording(game)} Deal whenever you like; there is no second pass."

    def refusal(self, game: Game) -> str:
        """Why there is no deal."""
        if not game.stock_at_start:
            return f"{game.name} has no stock."
        return "The stock is empty, and there is no redeal."


class OntoWaste(Stock):
    def landings(self, columns: tuple[Pile, ...]) -> tuple[Pile, ...]:
        return (WASTE,)

    def wording(self, game: Game) -> str:
        return "A deal turns one onto the waste, whose top card can be played."

    def action(self, game: Game, size: int) -> str:
        return "Deal a card to the waste"


class OntoEveryColumn(Stock):
    def landings(self, columns: tuple[Pile, ...]) -> tuple[Pile, ...]:
        return columns

    def wording(self, game: Game) -> str:
        deals, short = self.deals_left(game, game.stock_at_start), game.stock_at_start % game.cards_per_deal
        rule = f"A deal puts one on every column, empty ones too: {deals} deal{'s' * (deals > 1)} in all."
        return f"{rule} The last reaches only {_first_columns(short)}." if short else rule

    def action(self, game: Game, size: int) -> str:
        return f"Deal a card to {_first_columns(size) if 0 < size < game.cards_per_deal else 'every column'}"


def _first_columns(count: int) -> str:
    return "column 1" if count == 1 else f"columns 1 to {count}"


ONTO_WASTE = OntoWaste()
ONTO_EVERY_COLUMN = OntoEveryColumn()
