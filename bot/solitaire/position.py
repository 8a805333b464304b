"""The engine: an immutable position, the moves it allows and the positions they give."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from bot.solitaire.cards import ACE, KING, Card
from bot.solitaire.errors import IllegalMove
from bot.solitaire.moves import DEAL, WASTE, Kind, Move, Pile
from bot.solitaire.rules import Rules, Spaces, Stock

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    columns: tuple[Cards, ...]  # bottom card first
    foundations: tuple[int, ...]  # how many cards each holds
    waste: Cards  # bottom card first
    stock: Cards  # in drawing order; the only hidden cards

    @property
    def home(self) -> int:
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return self.home == self.rules.cards

    @property
    def column_piles(self) -> tuple[Pile, ...]:
        return _piles(Kind.COLUMN, len(self.columns))

    @property
    def foundation_piles(self) -> tuple[Pile, ...]:
        return _piles(Kind.FOUNDATION, len(self.foundations))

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
        height = self.foundations[pile.slot]
        return self.rules.foundations.sequences[pile.slot][height] if height < KING else None

    def targets(self, source: Pile) -> list[Pile]:
        """Everywhere that a pile's top card may go, foundations first."""
        card = self.top(source)
        if card is None:
            return []
        homes = () if source.kind is Kind.FOUNDATION else self.foundation_piles
        return [pile for pile in homes if self.needs(pile) == card] + [
            pile
            for pile, cards in zip(self.column_piles, self.columns, strict=True)
            if pile != source and self._builds(card, source, cards)
        ]

    def allows(self, move: Move) -> bool:
        if move == DEAL:
            return bool(self.stock)
        card = self.top(move.source)
        return card is not None and self._takes(move.target, card, move.source)

    def legal_moves(self) -> list[Move]:
        """Every single move that the rules allow, equivalent ones included."""
        moves = [Move(source, target) for source in self.piles for target in self.targets(source)]
        return [*moves, DEAL] if self.stock else moves

    def play(self, move: Move) -> Self:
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
        return exists and target != source and self._builds(card, source, self.columns[target.slot])

    def _builds(self, card: Card, source: Pile, cards: Cards) -> bool:
        """Whether a column that holds `cards` takes this one."""
        if cards:
            return self.rules.columns.build.allows(card, cards[-1])
        if self.rules.columns.spaces is Spaces.ANY_CARD:
            return True
        return source == WASTE or (source.kind is Kind.FOUNDATION and card.rank == ACE)

    def _deal(self) -> Self:
        count = self.rules.cards_per_deal
        dealt, stock = self.stock[:count], self.stock[count:]
        if self.rules.stock is Stock.ONTO_WASTE:
            return replace(self, waste=self.waste + dealt, stock=stock)
        columns = tuple(cards + dealt[slot : slot + 1] for slot, cards in enumerate(self.columns))
        return replace(self, columns=columns, stock=stock)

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
        return type(self)(self.rules, tuple(columns), tuple(foundations), waste, self.stock)


@cache
def _piles(kind: Kind, count: int) -> tuple[Pile, ...]:
    return tuple(Pile(kind, slot) for slot in range(count))
