"""Small made-up positions, for tests of one rule at a time."""

from bot.solitaire.cards import Card
from bot.solitaire.position import Position


def cards(codes):
    return tuple(map(Card.from_code, codes.split()))


def table(rules, columns, *, homes=None, waste="", stock="", others="7D"):
    """`columns` and `homes` are keyed as people count; every other column holds `others`."""
    first = int(rules.foundations.seeded)
    return Position(
        rules,
        tuple(cards(columns.get(slot + 1, others)) for slot in range(rules.columns.count)),
        tuple((homes or {}).get(slot + 1, first) for slot in range(rules.foundations.count)),
        cards(waste),
        cards(stock),
    )
