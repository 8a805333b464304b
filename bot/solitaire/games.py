"""The catalogue: every game that can be played."""

from bot.solitaire.parts import building, spaces, stock
from bot.solitaire.parts.columns import Columns
from bot.solitaire.parts.foundations import Foundations
from bot.solitaire.rules import Rules

CAPRICE = Rules(
    key="caprice",
    name="Caprice",
    columns=Columns(count=12, depth=1, build=building.SAME_SUIT_EITHER_WAY, spaces=spaces.ANY_CARD),
    foundations=Foundations(rising=4, falling=4, seeded=True),
    stock=stock.ONTO_EVERY_COLUMN,
)

NAPOLEONS_SHOULDER = Rules(
    key="napoleons-shoulder",
    name="Napoleon's Shoulder",
    columns=Columns(count=12, depth=4, build=building.ANY_SUIT_DOWN, spaces=spaces.WASTE_OR_FOUNDATION_ACE),
    foundations=Foundations(rising=8, falling=0, seeded=False),
    stock=stock.ONTO_WASTE,
)

GAMES = {rules.key: rules for rules in (CAPRICE, NAPOLEONS_SHOULDER)}
