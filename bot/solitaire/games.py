"""The catalogue: every game that can be played."""

from bot.solitaire.rules import Build, Columns, Foundations, Rules, Spaces, Stock

CAPRICE = Rules(
    key="caprice",
    name="Caprice",
    columns=Columns(count=12, depth=1, build=Build.SAME_SUIT_EITHER_WAY, spaces=Spaces.ANY_CARD),
    foundations=Foundations(rising=4, falling=4, seeded=True),
    stock=Stock.ONTO_EVERY_COLUMN,
)

NAPOLEONS_SHOULDER = Rules(
    key="napoleons-shoulder",
    name="Napoleon's Shoulder",
    columns=Columns(count=12, depth=4, build=Build.ANY_SUIT_DOWN, spaces=Spaces.WASTE_OR_FOUNDATION_ACE),
    foundations=Foundations(rising=8, falling=0, seeded=False),
    stock=Stock.ONTO_WASTE,
)

GAMES = {rules.key: rules for rules in (CAPRICE, NAPOLEONS_SHOULDER)}
