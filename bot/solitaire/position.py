"""A whole position: what is seen, and the hidden cards. Only this can play a move that reveals."""

from dataclasses import dataclass, field
from typing import Self

from bot.solitaire.cards import Cards
from bot.solitaire.moves import WASTE
from bot.solitaire.seen import Seen


@dataclass(frozen=True, slots=True)
class Position(Seen):
    stock_size: int = field(init=False, repr=False, compare=False)
    stock: Cards  # in drawing order; the only hidden cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "stock_size", len(self.stock))

    def seen(self) -> Seen:
        return Seen(self.rules, self.columns, self.foundations, self.waste, self.stock_size)

    def _deal(self) -> Self:
        columns, waste, landings = list(self.columns), self.waste, self.rules.landings
        for pile, card in zip(landings, self.stock, strict=False):
            if pile == WASTE:
                waste += (card,)
            else:
                columns[pile.slot] += (card,)
        return type(self)(self.rules, tuple(columns), self.foundations, waste, self.stock[len(landings) :])

    def _with(self, columns: tuple[Cards, ...], foundations: tuple[int, ...], waste: Cards) -> Self:
        return type(self)(self.rules, columns, foundations, waste, self.stock)
