"""A weak player that needs no compiling, for when someone is waiting and the solver is not ready."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from typing import NamedTuple

from bot.solitaire.cards import Card
from bot.solitaire.moves import DEAL, Move
from bot.solitaire.position import Cards, Position
from bot.solitaire.rules import Build


class _Dislikes(NamedTuple):
    """In moves."""

    card_out: float
    waste_card: float
    column_in_use: float
    broken_run: float
    covering: float  # a card above a lower one
    burying: float  # a card above one that a foundation needs


_DISLIKES = {
    Build.SAME_SUIT_EITHER_WAY: _Dislikes(8, 0, 3, 3, 0, 1),
    Build.ANY_SUIT_DOWN: _Dislikes(7, 5, 3, 2, 1.5, 0.7),
}
_LOOKS = 4  # positions opened before it deals
_LAST_LOOKS = 60  # and before it gives up
_OUT_OF_REACH = 8  # cards deep


def understudy_line(start: Position) -> tuple[Move, ...]:
    """A win, or as far as it got. Each step deals or lowers `_disorder`, so it ends."""
    position, line = start, list[Move]()
    while not position.won:
        face_up = replace(position, stock=())
        moves = _improvement(face_up, _LOOKS if position.stock else _LAST_LOOKS)
        if not moves and not position.stock:
            break
        line += moves or (DEAL,)
        position = position.after(moves or (DEAL,))
    return tuple(line)


def _improvement(start: Position, looks: int) -> tuple[Move, ...]:
    """The first line found, best first, that gains more than its own length."""
    now = _disorder(start)
    queue: list[tuple[float, tuple[Move, ...], Position]] = [(now, (), start)]
    seen = {(start.columns, start.foundations)}
    while queue and looks:
        _, line, position = heappop(queue)
        looks -= 1
        for move in _moves(position):
            after = position.play(move)
            if (key := (after.columns, after.foundations)) not in seen:
                seen.add(key)
                heappush(queue, (_disorder(after) + len(line) + 1, (*line, move), after))
        if queue and queue[0][0] < now:
            return queue[0][1]
    return ()


def _moves(position: Position) -> Iterator[Move]:
    """The legal moves, but into only one empty column. Only targets that could fit are put to the rules."""
    homes = [(position.needs(pile), pile) for pile in position.foundation_piles]
    columns = list(zip(position.columns, position.column_piles, strict=True))
    spaces = [pile for cards, pile in columns if not cards][:1]
    tops = [(cards[-1], pile) for cards, pile in columns if cards]
    for source in position.playing_piles:
        if card := position.top(source):
            targets = [pile for needed, pile in homes if needed == card]
            targets += [pile for top, pile in tops if abs(top.rank - card.rank) == 1]
            yield from filter(position.allows, (Move(source, target) for target in targets + spaces))


def _disorder(position: Position) -> float:
    build = position.rules.columns.build
    dislikes = _DISLIKES[build]
    disorder = dislikes.waste_card * len(position.waste) - dislikes.card_out * position.home
    depths = {card: _OUT_OF_REACH for pile in position.foundation_piles if (card := position.needs(pile))}
    for cards in filter(None, position.columns):
        own, lying = _study(cards, build)
        disorder += own
        for card in depths.keys() & lying.keys():
            depths[card] = min(depths[card], lying[card])
    return disorder + dislikes.burying * sum(depths.values())


@lru_cache(maxsize=4096)
def _study(cards: Cards, build: Build) -> tuple[float, dict[Card, int]]:
    """A column's own disorder, and how deep each of its cards lies."""
    dislikes = _DISLIKES[build]
    breaks = sum(not build.allows(card, onto) for onto, card in pairwise(cards))
    lowest = accumulate((card.rank for card in cards), min)
    covering = sum(card.rank > low for card, low in zip(cards, lowest, strict=True))
    disorder = dislikes.column_in_use + dislikes.broken_run * breaks + dislikes.covering * covering
    return disorder, {card: len(cards) - place for place, card in enumerate(cards, 1)}
