"""Playing a typed line: each move is matched to the position that it meets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.solitaire.cards import Card
from bot.solitaire.choices import collapse, pointless
from bot.solitaire.errors import AmbiguousMove, IllegalMove, MoveError
from bot.solitaire.moves import MAX_MOVES, Kind, Move, Pile
from bot.solitaire.position import Position
from bot.solitaire.reading import MAX_LINE, TypedMove, Wish, read_line
from bot.solitaire.refusals import why_not, why_not_anywhere, why_not_home, why_not_on_top
from bot.solitaire.seen import Seen
from bot.solitaire.words import listed, pile_name, quoted

__all__ = ["MAX_LINE", "Line", "play_line", "play_typed", "readings"]

_Table = TypeVar("_Table", bound=Seen)


@dataclass(frozen=True, slots=True)
class Line(Generic[_Table]):
    moves: tuple[Move, ...]  # played, and to be kept
    position: _Table  # after them
    error: MoveError | None = None  # what stopped the line
    skipped: int = 0  # typed moves after the failing or the winning one


def play_line(position: Position, text: str, *, room: int = MAX_MOVES) -> Line[Position]:
    """Play up to the first move that fails. An unreadable line raises UnreadableMove and plays nothing.

    Moves before a failure are kept: taking them back would let `d w-3` test a hidden card for free.
    """
    return play_typed(position, read_line(text), room=room)


def play_typed(position: _Table, line: Sequence[TypedMove], *, room: int = MAX_MOVES) -> Line[_Table]:
    """A line with a move that reveals needs the whole position."""
    played: list[Move] = []
    for typed in line:
        if position.won:
            break
        found = readings(position, typed)
        if error := _no_room(typed) if len(played) >= room else _fault(position, typed, found):
            return Line(tuple(played), position, error, len(line) - len(played) - 1)
        played.append(found[0])
        position = position.play(found[0])
    return Line(tuple(played), position, None, len(line) - len(played))


def readings(position: Seen, typed: TypedMove) -> list[Move]:
    """The different legal moves that a typed one could mean."""
    targets = _piles(position, typed.target)
    moves = (Move(source, target) for source in _piles(position, typed.source) for target in targets)
    legal = [move for move in moves if position.allows(move)]
    # A card's name reaches its twin on a foundation only when nothing else fits.
    legal = [move for move in legal if move.source.kind is not Kind.FOUNDATION] or legal
    if typed.target is Wish.ANYWHERE:
        legal = [move for move in legal if not pointless(position, move)]
    return collapse(position, legal)


def _piles(position: Seen, name: Pile | Card | Wish) -> Sequence[Pile]:
    if isinstance(name, Pile):
        return [name]
    if isinstance(name, Card):
        return [pile for pile in position.piles if position.top(pile) == name]
    return position.foundation_piles + (() if name is Wish.HOME else position.column_piles)


def _no_room(typed: TypedMove) -> MoveError:
    return IllegalMove(
        f"{quoted(typed.text)}: A game holds at most {MAX_MOVES:,} moves, and this one is full. "
        "Undo, or start another game."
    )


def _fault(position: Seen, typed: TypedMove, found: list[Move]) -> MoveError | None:
    if not found:
        return IllegalMove(f"{quoted(typed.text)}: {_why_none(position, typed)}")
    if len(found) == 1:
        return None
    one_source = len({move.source for move in found}) == 1
    options = [
        f"{move} for {pile_name(position, move.target)}"
        if one_source
        else f"{move} for {pile_name(position, move.source)} to {pile_name(position, move.target)}"
        for move in found
    ]
    cause = (
        f"{position.top(found[0].source)} fits {len(found)} places"
        if one_source
        else f"Two piles show {typed.source}"
    )
    return AmbiguousMove(f"{quoted(typed.text)}: {cause}. Type {listed(options)}.")


def _why_none(position: Seen, typed: TypedMove) -> str:
    for name in (typed.source, typed.target):
        if isinstance(name, Card) and not _piles(position, name):
            return why_not_on_top(position, name)
    source = _piles(position, typed.source)[0]
    if typed.target is Wish.HOME:
        return why_not_home(position, source)
    if typed.target is Wish.ANYWHERE:
        return why_not_anywhere(position, source)
    targets = _piles(position, typed.target)
    return why_not(position, Move(source, next((pile for pile in targets if pile != source), source)))
