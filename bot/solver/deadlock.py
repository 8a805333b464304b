"""Losses that need no search, such as a King on both copies of a lower card of its suit."""

from bot.solitaire.cards import Card
from bot.solitaire.position import Position
from bot.solitaire.rules import Rules, Spaces


def is_deadlocked(position: Position) -> bool:
    """Whether some column card could never move, even in a far kinder game.

    In that game a card, once uncovered, stays at hand for ever: to build on, and for both foundations.
    So do all the cards outside the columns. Whatever can move in the real game can move there.
    """
    rules = position.rules
    if rules.columns.spaces is Spaces.ANY_CARD:
        return False
    at_hand = {*position.stock, *position.waste}
    at_hand.update(*map(position.cards, position.foundation_piles))
    columns = [list(cards) for cards in position.columns]
    while columns := [cards for cards in columns if cards]:
        at_hand.update(cards[-1] for cards in columns)
        movable = [cards for cards in columns if _could_move(rules, cards[-1], at_hand)]
        if not movable:
            return True
        for cards in movable:
            cards.pop()
    return False


def _could_move(rules: Rules, card: Card, at_hand: set[Card]) -> bool:
    return any(rules.columns.build.allows(card, onto) for onto in at_hand) or any(
        card in sequence and at_hand.issuperset(sequence[: sequence.index(card)])
        for sequence in rules.foundations.sequences
    )
