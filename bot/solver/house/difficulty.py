"""How hard a deal is, measured by quick games that do not see the stock."""

from bisect import bisect
from collections import Counter
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bot.solitaire.position import Position
from bot.solitaire.rules import Build
from bot.solver.answers import Difficulty
from bot.solver.house.judgement import Dislikes
from bot.solver.house.lookahead import BEST, Desk, Effort, look_ahead, new_desk
from bot.solver.house.plans import send_home
from bot.solver.house.playing import face_up
from bot.solver.house.styles import style_for
from bot.solver.packed.board import CARDS, WASTE, Board, Game, face_of, pack_position, pack_rules, put
from bot.solver.packed.jit import borrowing
from bot.solver.packed.structs import Array

PLAYOUTS = 32


class _Scale(NamedTuple):
    effort: Effort
    by_moves: bool  # in a game that is nearly always won; otherwise by the share lost
    cuts: tuple[float, float]  # where medium and hard begin


_SCALES = {
    Build.SAME_SUIT_EITHER_WAY: _Scale(Effort(3, 5, whim=1.0), by_moves=True, cuts=(132.5, 140)),
    Build.ANY_SUIT_DOWN: _Scale(Effort(2, 4, thrift=1.5, whim=1.0), by_moves=False, cuts=(0.1, 0.5)),
}
_LOST_MOVES = 180  # what a lost playout counts as, when moves are counted


def difficulty(start: Position) -> Difficulty:
    return list(Difficulty)[bisect(_SCALES[start.rules.columns.build].cuts, hardness(start))]


def hardness(start: Position) -> float:
    """The playouts' mean moves, or the share of them lost."""
    scale, dislikes = _SCALES[start.rules.columns.build], style_for(start.rules).dislikes
    game, desk, stock = pack_rules(start.rules), new_desk(scale.effort.width), _stock_cards(start)
    board = pack_position(game, face_up(start).table)
    wins = [_play_out(game, board, stock, dislikes, scale.effort, desk, each) for each in range(PLAYOUTS)]
    return fmean(moves or _LOST_MOVES for moves in wins) if scale.by_moves else wins.count(0) / PLAYOUTS


def _stock_cards(start: Position) -> Array:
    """The stock as packed cards. The first of two twins to be seen has the even number."""
    seen = Counter(card for pile in start.piles for card in start.cards(pile))
    cards = []
    for card in start.stock:
        cards.append(2 * face_of(card) + seen[card])
        seen[card] += 1
    return np.array(cards, np.int64)


@borrowing
def _play_out(
    game: Game, board: Board, stock: Array, dislikes: Dislikes, effort: Effort, desk: Desk, number: int
) -> int:
    """The moves of a win, or 0. This is the dealer: `look_ahead` is never shown the stock."""
    moves, left, plan = 0, len(stock), desk.plans[BEST]
    while True:
        won = look_ahead(game, board, left, dislikes, effort, desk, number * CARDS + left)
        board = desk.boards[BEST]
        moves += plan.length
        if won or not left:
            return moves if won else 0
        for slot in range(min(game.cards_per_deal, left)):
            put(game, board, stock[len(stock) - left], WASTE if game.has_waste else slot)
            left -= 1
        plan.length = 0
        send_home(game, board, plan)
        moves += 1 + plan.length
