"""The foundation moves that are made for a player after each action."""

from collections.abc import Sequence
from enum import StrEnum

from bot.solitaire.assists.homing import Homing
from bot.solitaire.assists.sweeping import sweep
from bot.solitaire.cards import KING, Card
from bot.solitaire.moves import Move
from bot.solitaire.position import Position
from bot.solitaire.rules import Foundations


class Autoplay(StrEnum):
    OFF = "off"
    CAREFUL = "careful"
    EAGER = "eager"


def automatic(position: Position, mode: Autoplay, held: frozenset[Card] = frozenset()) -> tuple[Move, ...]:
    """The moves that a setting makes. A `held` card stays where it is."""
    if mode is Autoplay.EAGER:
        return sweep(position, held).moves
    return careful(position, held) if mode is Autoplay.CAREFUL else ()


def careful(position: Position, held: frozenset[Card] = frozenset()) -> tuple[Move, ...]:
    """Send home the cards that the columns can spare, until no more go."""
    homing, foundations = Homing(position, held), position.rules.foundations
    stage, line = homing.start, []
    while spare := [
        step for step in homing.steps(stage) if _spare(homing.top(stage, step.pile), foundations, stage.homes)
    ]:
        line.append(spare[0])
        stage = stage.after(spare[0])
    return homing.moves(line)


def _spare(card: Card, foundations: Foundations, homes: Sequence[int]) -> bool:
    own = [
        height
        for cards, height in zip(foundations.sequences, homes, strict=True)
        if cards[0].suit is card.suit
    ]
    if foundations.falling:
        # Once a suit's piles have crossed, each card has one place. A take-back could still have used it.
        return sum(own) >= KING
    # Whatever could be built on the card can go home instead, and its twin has a place of its own.
    return min(homes) >= card.rank - 2 and min(own) >= card.rank - 1
