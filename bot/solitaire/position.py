"""A whole position: what is seen, and the hidden cards. Only this can play a move that reveals."""

from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Self

from bot.solitaire.cards import Cards
from bot.solitaire.moves import DEAL, WASTE, Move, Pile
from bot.solitaire.seen import Seen, Unturned


@dataclass(frozen=True, slots=True)
class Position(Seen):
    stock_size: int = field(init=False, repr=False, compare=False)
    stock: Cards  # in drawing order
    _: KW_ONLY
    beneath: tuple[Cards, ...] = ()  # each column's face-down cards, bottom card first

    def __post_init__(self) -> None:
        object.__setattr__(self, "stock_size", len(self.stock))
        if self.beneath:
            object.__setattr__(self, "face_down", tuple(map(len, self.beneath)))

    def seen(self) -> Seen:
        return Seen(
            self.rules,
            self.columns,
            self.foundations,
            self.waste,
            self.stock_size,
            face_down=self.face_down,
            reserve=self.reserve,
            known_stock=self.known_stock,
            piled=self.piled,
        )

    def laid_open(self) -> Seen:
        """With every card on show. A stock that goes round is known at once, so its cards can be picked."""
        known = self.stock if self.rules.stock.redeals else ()
        return replace(self.seen(), known_stock=known, unturned=Unturned(self.stock, self.beneath))

    @classmethod
    def behind(cls, seen: Seen, beneath: tuple[Cards, ...], stock: Cards) -> Self:
        """A table with these cards in its hidden places. A stock that has been round is as it was seen."""
        return cls(
            seen.rules,
            seen.columns,
            seen.foundations,
            seen.waste,
            seen.known_stock or stock,
            reserve=seen.reserve,
            known_stock=seen.known_stock,
            piled=seen.piled,
            beneath=beneath,
        )

    def _reveal(self, move: Move) -> Self:
        if move == DEAL:
            return self._drawn_onto(self.rules.landings)
        after, slot = self._shift(move), move.source.slot
        if not self.under(move.source):
            return after._drawn_onto((move.source,))
        columns, beneath = list(after.columns), list(self.beneath)
        columns[slot], beneath[slot] = beneath[slot][-1:], beneath[slot][:-1]
        return replace(after, columns=tuple(columns), beneath=tuple(beneath))

    def _drawn_onto(self, piles: tuple[Pile, ...]) -> Self:
        columns, waste = list(self.columns), self.waste
        for pile, card in zip(piles, self.stock, strict=False):
            if pile == WASTE:
                waste += (card,)
            else:
                columns[pile.slot] += (card,)
        return replace(self, columns=tuple(columns), waste=waste, stock=self.stock[len(piles) :])

    def _with_known_stock(self, waste: Cards, stock: Cards) -> Self:
        return replace(self, waste=waste, known_stock=stock, stock=stock)

    def _with(
        self,
        columns: tuple[Cards, ...],
        homes: tuple[int, ...],
        waste: Cards,
        reserve: Cards,
        piled: tuple[Cards, ...],
    ) -> Self:
        return type(self)(
            self.rules,
            columns,
            homes,
            waste,
            self.stock,
            reserve=reserve,
            known_stock=self.known_stock,
            piled=piled,
            beneath=self.beneath,
        )
