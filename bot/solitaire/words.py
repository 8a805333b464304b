"""Piles and moves in words. Nothing here looks at the stock's cards."""

import unicodedata
from collections.abc import Sequence

from bot.solitaire.cards import rank_word
from bot.solitaire.moves import DEAL, Kind, Move, Pile
from bot.solitaire.position import Position

_MAX_QUOTE = 30


def pile_name(position: Position, pile: Pile) -> str:
    if pile.kind is Kind.COLUMN:
        return f"column {pile}"
    if pile.kind is not Kind.FOUNDATION:
        return "the waste" if pile.kind is Kind.WASTE else "the stock"
    if pile not in position.foundation_piles:
        return f"foundation {pile}"
    first = position.rules.foundations.sequences[pile.slot][0]
    suit = first.suit.symbol
    return f"the {suit} {rank_word(first.rank)} pile" if _both_ways(position) else f"a {suit} foundation"


def describe(position: Position, move: Move) -> str:
    """A move in words, given the position before it."""
    if move == DEAL:
        return "Deal a card to the waste" if position.rules.has_waste else "Deal a card to every column"
    source, target = (pile_name(position, pile) for pile in move)
    leaving = f"{position.top(move.source) or 'Nothing'} from {source}"
    if move.target in position.foundation_piles:
        first = position.rules.foundations.sequences[move.target.slot][0]
        way = f" to the {rank_word(first.rank)} pile" if _both_ways(position) else ""
        return f"{leaving} home{way}"
    if onto := position.top(move.target):
        return f"{leaving} onto {onto} in {target}"
    return f"{leaving} to empty {target}"


def listed(items: Sequence[str], conjunction: str = "or") -> str:
    """`a`, `a or b`, `a, b or c`."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def quoted(text: str) -> str:
    """A short, single-line piece of someone's input, with nothing in it that could steer a display."""
    visible = (c for c in text[: _MAX_QUOTE * 20] if c.isspace() or unicodedata.category(c)[0] != "C")
    shown = " ".join("".join(visible).split())
    return f'"{shown}"' if len(shown) <= _MAX_QUOTE else f'"{shown[: _MAX_QUOTE - 1]}…"'


def _both_ways(position: Position) -> bool:
    return bool(position.rules.foundations.rising and position.rules.foundations.falling)
