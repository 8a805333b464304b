"""What a player may see of a game, the moves that it allows, and where those lead that show nothing new."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from bot.solitaire.cards import Card, Cards
from bot.solitaire.errors import IllegalMove
from bot.solitaire.moves import DEAL, WASTE, Kind, Move, Pile, numbered_piles
from bot.solitaire.rules import Rules


class RevealingMove(Exception):
    """A legal move whose result only the whole position knows. This is a bug in the caller."""


@dataclass(frozen=True, slots=True)
class Seen:
    """It holds no hidden card and no seed, so nothing made from it can give one away."""

    rules: Rules
    columns: tuple[Cards, ...]  # bottom card first
    foundations: tuple[int, ...]  # how many cards each holds
    waste: Cards  # bottom card first
    stock_size: int

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return self.home == self.rules.cards

    @property
    def deals_left(self) -> int:
        return self.rules.stock.deals_left(self.rules, self.stock_size)

    @property
    def can_deal(self) -> bool:
        return self.deals_left > 0

    @property
    def column_piles(self) -> tuple[Pile, ...]:
        return numbered_piles(Kind.COLUMN, len(self.columns))

    @property
    def foundation_piles(self) -> tuple[Pile, ...]:
        return numbered_piles(Kind.FOUNDATION, len(self.foundations))

    @property
    def playing_piles(self) -> tuple[Pile, ...]:
        """The columns, then the waste if the game has one."""
        return (*self.column_piles, WASTE) if self.rules.has_waste else self.column_piles

    @property
    def piles(self) -> tuple[Pile, ...]:
        """Every face-up pile."""
        return self.playing_piles + self.foundation_piles

    def cards(self, pile: Pile) -> Cards:
        """A face-up pile, bottom card first. A pile that this game lacks is empty."""
        if pile.kind is Kind.COLUMN and pile.slot < len(self.columns):
            return self.columns[pile.slot]
        if pile.kind is Kind.FOUNDATION and pile.slot < len(self.foundations):
            return self.rules.foundations.sequences[pile.slot][: self.foundations[pile.slot]]
        return self.waste if pile.kind is Kind.WASTE else ()

    def top(self, pile: Pile) -> Card | None:
        cards = self.cards(pile)
        return cards[-1] if cards else None

    def needs(self, pile: Pile) -> Card | None:
        """The card that a foundation takes next."""
        return self.rules.foundations.needs(pile.slot, self.foundations)

    def targets(self, source: Pile) -> list[Pile]:
        """Everywhere that a pile's top card may go, foundations first."""
        card = self.top(source)
        if card is None:
            return []
        kind, takes = source.kind, self.rules.columns.takes
        homes = () if kind is Kind.FOUNDATION else self.rules.foundations.takers(card, self.foundations)
        return [self.foundation_piles[slot] for slot in homes] + [
            pile
            for pile, cards in zip(self.column_piles, self.columns, strict=True)
            if pile != source and takes(cards, card, kind)
        ]

    def allows(self, move: Move) -> bool:
        if move == DEAL:
            return self.can_deal
        card = self.top(move.source)
        return card is not None and self._takes(move.target, card, move.source)

    def legal_moves(self) -> list[Move]:
        """Every single move that the rules allow, equivalent ones included."""
        moves = [Move(source, target) for source in self.piles for target in self.targets(source)]
        return [*moves, DEAL] if self.can_deal else moves

    def reveals(self, move: Move) -> bool:
        """Whether a legal move shows a card for the first time. Ranked Undo stops there."""
        return move == DEAL and self.stock_size > 0

    def play(self, move: Move) -> Self:
        """Only a `Position` can play a move that reveals."""
        if not self.allows(move):
            raise IllegalMove(f"{move} is not allowed here.")
        return self._deal() if move == DEAL else self._shift(move)

    def after(self, moves: Iterable[Move]) -> Self:
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def _takes(self, target: Pile, card: Card, source: Pile) -> bool:
        if target.kind is Kind.FOUNDATION:
            exists = target.slot < len(self.foundations)
            return exists and source.kind is not Kind.FOUNDATION and self.needs(target) == card
        exists = target.kind is Kind.COLUMN and target.slot < len(self.columns)
        if not exists or target == source:
            return False
        return self.rules.columns.takes(self.columns[target.slot], card, source.kind)

    def _deal(self) -> Self:
        raise RevealingMove("A deal shows hidden cards. Play it on the whole position.")

    def _shift(self, move: Move) -> Self:
        source, target = move
        card = self.cards(source)[-1]
        columns, foundations, waste = list(self.columns), list(self.foundations), self.waste
        if source.kind is Kind.COLUMN:
            columns[source.slot] = columns[source.slot][:-1]
        elif source.kind is Kind.FOUNDATION:
            foundations[source.slot] -= 1
        else:
            waste = waste[:-1]
        if target.kind is Kind.COLUMN:
            columns[target.slot] += (card,)
        else:
            foundations[target.slot] += 1
        return self._with(tuple(columns), tuple(foundations), waste)

    def _with(self, columns: tuple[Cards, ...], foundations: tuple[int, ...], waste: Cards) -> Self:
        return type(self)(self.rules, columns, foundations, waste, self.stock_size)
