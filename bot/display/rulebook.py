"""A game's rules in words, made from the value that the engine plays by."""

from bot.solitaire.rules import Build, Rules, Spaces, Stock

_BUILD = {
    Build.SAME_SUIT_EITHER_WAY: (
        "A card goes on a card of the same suit, one rank higher or lower: 8♠ on 7♠ or 9♠. "
        "The direction may change at any card."
    ),
    Build.ANY_SUIT_DOWN: "A card goes on a card one rank higher, of any suit: 8♠ on 9♥.",
}
_SPACES = {
    Spaces.ANY_CARD: "An empty column takes any card.",
    Spaces.WASTE_OR_FOUNDATION_ACE: (
        "An empty column takes only the waste's top card, or an Ace back from a foundation."
    ),
}


def rulebook(rules: Rules) -> list[tuple[str, str]]:
    """Headings and their paragraphs."""
    return [
        ("Goal", f"Bring all {rules.cards} cards of two decks home to the foundations, in few moves."),
        ("Foundations", _foundations(rules)),
        ("Columns", _columns(rules)),
        ("Stock", _stock(rules)),
        ("Ranking", "A win beats any loss. Wins rank by fewer moves, other games by more cards home."),
    ]


def building(rules: Rules) -> str:
    return _BUILD[rules.columns.build]


def _foundations(rules: Rules) -> str:
    piles = rules.foundations
    ways = f"{piles.rising} piles rise in suit from Ace to King"
    if piles.falling:
        ways += f", and {piles.falling} fall in suit from King to Ace"
    start = "Each starts with its first card." if piles.seeded else "They start empty."
    return f"{ways}. {start} A foundation's top card may come back to a column that takes it."


def _columns(rules: Rules) -> str:
    columns = rules.columns
    cards = "one card" if columns.depth == 1 else f"{columns.depth} cards"
    return (
        f"{columns.count} columns start with {cards} each, face up. Only a top card moves. "
        f"{building(rules)} King and Ace are not neighbours. {_SPACES[columns.spaces]}"
    )


def _stock(rules: Rules) -> str:
    seeded = rules.foundations.count if rules.foundations.seeded else 0
    size = rules.cards - seeded - rules.columns.count * rules.columns.depth
    if rules.stock is Stock.ONTO_WASTE:
        deal = "A deal turns one onto the waste, whose top card can be played."
    else:
        deal = (
            f"A deal puts one on every column, empty ones too: {size // rules.cards_per_deal} deals in all."
        )
    return f"{size} hidden cards. {deal} Deal whenever you like; there is no second pass."
