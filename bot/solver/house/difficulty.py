"""How hard a deal is, measured by quick games that do not see the stock."""

from bisect import bisect
from collections import Counter
from statistics import fmean

import numpy as np

from bot.solitaire.position import Position
from bot.solver.answers import Difficulty
from bot.solver.house.lookahead import BEST, Desk, look_ahead, new_desk
from bot.solver.house.plans import send_home
from bot.solver.packed.board import CARDS, Board, Game, face_of, pack_rules, pack_seen, put
from bot.solver.packed.jit import borrowing
from bot.solver.packed.structs import Array
from bot.solver.profiles import profile_for
from bot.solver.profiles.house import Dislikes, Effort

PLAYOUTS = 32
_LOST_MOVES = 180  # what a lost playout counts as, when moves are counted


def difficulty(start: Position) -> Difficulty:
    return list(Difficulty)[bisect(profile_for(start.rules).scale.cuts, hardness(start))]


def hardness(start: Position) -> float:
    """The playouts' mean moves, or the share of them lost."""
    profile = profile_for(start.rules)
    scale, dislikes = profile.scale, profile.house.dislikes
    game, desk, stock = pack_rules(start.rules), new_desk(scale.effort.width), _stock_cards(start)
    board = pack_seen(game, start.seen())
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
            put(game, board, stock[len(stock) - left], game.landings[slot])
            left -= 1
        plan.length = 0
        send_home(game, board, plan)
        moves += 1 + plan.length
