"""The cards that autoplay must leave alone, because the player has just pulled them back."""

from collections.abc import Iterable, Iterator

from bot.solitaire.cards import Card
from bot.solitaire.moves import Kind, Move
from bot.solitaire.position import Position


def after_playing(held: frozenset[Card], before: Position, moves: Iterable[Move]) -> frozenset[Card]:
    """A card brought back is held until the player sends it, or its twin, home."""
    for card, went_home in _crossings(before, moves):
        held = held - {card} if went_home else held | {card}
    return held


def after_undoing(held: frozenset[Card], before: Position, moves: Iterable[Move]) -> frozenset[Card]:
    """`before` is the position that the undone moves were played from."""
    for card, went_home in reversed(list(_crossings(before, moves))):
        held = held | {card} if went_home else held - {card}
    return held


def _crossings(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Card, bool]]:
    """Each card that goes to or from a foundation, and whether it went home."""
    for move in moves:
        card = position.top(move.source)
        if card and Kind.FOUNDATION in (move.source.kind, move.target.kind):
            yield card, move.target.kind is Kind.FOUNDATION
        position = position.play(move)
