"""The rules and a position, packed for compiled code.

Piles are numbered: the columns, the waste, the foundations, the stock. Cards are numbered so that
`card >> 1` is the face and `card ^ 1` the twin.
"""

from typing import Annotated

import numpy as np

from bot.solitaire import moves
from bot.solitaire.cards import ACE, DECK, KING, Card, Suit
from bot.solitaire.games import GAMES
from bot.solitaire.position import Position
from bot.solitaire.rules import Build, Rules, Spaces
from bot.solver.packed.jit import borrowing
from bot.solver.packed.structs import Array, Flag, Int8, Int32, struct

SUITS = len(Suit)
FACES = len(DECK)
CARDS = 2 * FACES
NO_CARD = CARDS
NO_FACE = NO_CARD >> 1

WASTE = max(rules.columns.count for rules in GAMES.values())
FOUNDATION = WASTE + 1
STOCK = FOUNDATION + 2 * SUITS
PILES = STOCK + 1


class Game:
    columns: Int8
    has_waste: Flag
    cards_per_deal: Int8
    builds_in_suit: Flag
    can_deadlock: Flag  # whether the reasoning of `deadlock.py` holds
    builds: Annotated[Array, "i1", FACES, FACES + 1]  # [face, the face under it]
    fills_space: Annotated[Array, "i1", PILES, FACES]  # [source, face]
    sequence: Annotated[Array, "i1", PILES, KING + 1]  # [foundation, height]: the face that it takes
    height_for: Annotated[Array, "i1", PILES, FACES]  # [foundation, face]: when it takes it
    card_keys: Annotated[Array, "u8", CARDS, FACES]  # [level, face]
    size_keys: Annotated[Array, "u8", PILES, CARDS + 1]  # the same for equal foundations


class Board:
    """Every pile is a linked list, from its top card down."""

    pile_keys: Annotated[Array, "u8", FOUNDATION]
    burden: Int32  # the part of the evaluation that is kept up to date move by move
    home: Int8
    top: Annotated[Array, "i1", PILES]
    size: Annotated[Array, "i1", PILES]
    under: Annotated[Array, "i1", CARDS]
    pile: Annotated[Array, "i1", CARDS]
    level: Annotated[Array, "i1", CARDS]  # how many cards are under it


def face_of(card: Card) -> int:
    return card.suit * KING + card.rank - ACE


def pack_rules(rules: Rules) -> Game:
    game = struct(Game)
    game.columns = rules.columns.count
    game.has_waste = rules.has_waste
    game.cards_per_deal = rules.cards_per_deal
    game.builds_in_suit = rules.columns.build is Build.SAME_SUIT_EITHER_WAY
    game.can_deadlock = (
        rules.columns.build is Build.ANY_SUIT_DOWN
        and rules.columns.spaces is Spaces.WASTE_OR_FOUNDATION_ACE
        and not rules.foundations.falling
    )
    game.builds[:, :FACES] = [[rules.columns.build.allows(card, onto) for onto in DECK] for card in DECK]
    game.fills_space[:] = rules.columns.spaces is Spaces.ANY_CARD
    game.fills_space[WASTE] = True
    game.fills_space[FOUNDATION:STOCK, ::KING] = True
    random = np.random.default_rng(0)
    game.card_keys[:] = random.integers(2**64, size=game.card_keys.shape, dtype=np.uint64)
    game.size_keys[:] = random.integers(2**64, size=game.size_keys.shape, dtype=np.uint64)
    sequences = rules.foundations.sequences
    for pile, sequence in enumerate(sequences, FOUNDATION):
        faces = [face_of(card) for card in sequence]
        game.sequence[pile] = [*faces, NO_FACE]
        game.height_for[pile, faces] = range(KING)
        game.size_keys[pile] = game.size_keys[FOUNDATION + sequences.index(sequence)]
    return game


def pack_position(game: Game, position: Position) -> Board:
    board = struct(Board)
    board.top[:] = NO_CARD
    piles = dict(enumerate(position.columns)) | {WASTE: position.waste, STOCK: position.stock[::-1]}
    piles |= enumerate(map(position.cards, position.foundation_piles), FOUNDATION)
    placed: set[int] = set()
    for pile, cards in piles.items():
        for face in map(face_of, cards):
            card = 2 * face + (2 * face in placed)
            placed.add(card)
            put(game, board, card, pile)
    return board


def unpack_move(source: int, target: int) -> moves.Move:
    return moves.DEAL if source == STOCK else moves.Move(_unpack_pile(source), _unpack_pile(target))


def _unpack_pile(pile: int) -> moves.Pile:
    if pile == WASTE:
        return moves.WASTE
    return moves.column(pile) if pile < WASTE else moves.foundation(pile - FOUNDATION)


@borrowing
def put(game: Game, board: Board, card: int, pile: int) -> None:
    level = board.size[pile]
    board.under[card] = board.top[pile]
    board.pile[card] = pile
    board.level[card] = level
    board.top[pile] = card
    board.size[pile] = level + 1
    if pile < FOUNDATION:
        board.pile_keys[pile] ^= game.card_keys[level, card >> 1]
    elif pile < STOCK:
        board.home += 1


@borrowing
def lift(game: Game, board: Board, pile: int) -> int:
    card: int = board.top[pile]
    board.top[pile] = board.under[card]
    board.size[pile] -= 1
    if pile < FOUNDATION:
        board.pile_keys[pile] ^= game.card_keys[board.size[pile], card >> 1]
    elif pile < STOCK:
        board.home -= 1
    return card


@borrowing
def columns_are_alike(game: Game, board: Board) -> bool:
    """Whether their order makes no difference: no more cards will be dealt onto them."""
    return game.has_waste or board.size[STOCK] == 0


@borrowing
def deals_left(game: Game, board: Board) -> int:
    size: int = board.size[STOCK]
    return size if game.has_waste else (size + game.cards_per_deal - 1) // game.cards_per_deal


@borrowing
def fewest_moves(game: Game, board: Board) -> int:
    """No win is shorter than this."""
    return CARDS - board.home + deals_left(game, board)


@borrowing
def outline_key(game: Game, board: Board) -> np.uint64:
    """A hash of all but the columns."""
    key: np.uint64 = board.pile_keys[WASTE]
    for pile in range(FOUNDATION, PILES):
        key += game.size_keys[pile, board.size[pile]]
    return key


@borrowing
def columns_key(game: Game, board: Board) -> np.uint64:
    """Each column is scrambled as a whole, or cards could swap columns unnoticed."""
    alike = columns_are_alike(game, board)
    key = np.uint64(0)
    for pile in range(WASTE):
        mixed = board.pile_keys[pile] ^ game.size_keys[0 if alike else pile, 0]
        mixed *= np.uint64(0x9E3779B97F4A7C15)
        key += mixed ^ (mixed >> np.uint64(29))
    return key
