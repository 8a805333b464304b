"""The catalogue: every game that can be played."""

from dataclasses import replace

from bot.solitaire.parts import building, spaces, stock
from bot.solitaire.parts.columns import Columns, Heaps, Staircase
from bot.solitaire.parts.foundations import AnySuitFoundations, Foundations
from bot.solitaire.parts.reserve import Reserve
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

KLONDIKE = Rules(
    key="klondike",
    name="Klondike",
    columns=Staircase(
        count=7, depth=1, build=building.ALTERNATE_COLOURS_DOWN, spaces=spaces.KINGS_ONLY, runs=True
    ),
    foundations=Foundations(rising=4, falling=0, seeded=False),
    stock=stock.RoundAndRound(1),
)

KLONDIKE_THREE = replace(
    KLONDIKE, key="klondike-three", name="Klondike, Draw Three", stock=stock.RoundAndRound(3)
)

FORTY_THIEVES = Rules(
    key="forty-thieves",
    name="Forty Thieves",
    columns=Columns(count=10, depth=4, build=building.SAME_SUIT_DOWN, spaces=spaces.ANY_CARD),
    foundations=Foundations(rising=8, falling=0, seeded=False),
    stock=stock.ONTO_WASTE,
)

NAPOLEONS_SQUARE = Rules(
    key="napoleons-square",
    name="Napoleon's Square",
    columns=Columns(count=12, depth=4, build=building.SAME_SUIT_DOWN, spaces=spaces.ANY_CARD, runs=True),
    foundations=Foundations(rising=8, falling=0, seeded=False),
    stock=stock.ONTO_WASTE,
)

NATIONALE = Rules(
    key="nationale",
    name="Nationale",
    columns=Columns(count=12, depth=8, build=building.SAME_SUIT_EITHER_WAY_WRAPPING, spaces=spaces.ANY_CARD),
    foundations=Foundations(rising=4, falling=4, seeded=True),
    stock=stock.NO_STOCK,
)

CHEQUERS = Rules(
    key="chequers",
    name="Chequers",
    columns=Columns(count=25, depth=4, build=building.SAME_SUIT_EITHER_WAY, spaces=spaces.ANY_CARD),
    foundations=Foundations(rising=4, falling=4, seeded=False),
    stock=stock.INTO_SPACES,
)

FROG = Rules(
    key="frog",
    name="Frog",
    columns=Heaps(count=5, depth=0, build=building.NoBuilding(), spaces=spaces.WasteOnly()),
    foundations=AnySuitFoundations(rising=8, falling=0, seeded=False),
    stock=stock.ONE_AT_A_TIME,
    reserve=Reserve(13),
)

GAMES = {
    rules.key: rules
    for rules in (
        CAPRICE,
        NAPOLEONS_SHOULDER,
        KLONDIKE,
        KLONDIKE_THREE,
        FORTY_THIEVES,
        NAPOLEONS_SQUARE,
        NATIONALE,
        CHEQUERS,
        FROG,
    )
}
