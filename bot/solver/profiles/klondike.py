"""The solver's numbers for both kinds of Klondike."""

from typing import NamedTuple

from bot.solver.profiles.profile import Profile


class Costs(NamedTuple):
    """The moves that the search expects a thing to add, beyond one for each card that is not home."""

    unbuilt: float  # a column card that has not moved
    covering: float  # one above a lower card
    covering_suit: float  # one above a lower card of its suit
    covering_host: float  # one above a card that would take it
    deep: float  # each card under one
    built: float
    stock_card: float
    waste_card: float
    waste_low: float  # each rank by which a waste card is short of a King
    stock_low: float
    waste_covering: float  # a waste card above a lower one
    uneven: float  # each rank between the highest foundation and the lowest
    stuck: float  # a base with nowhere to go


class Likes(NamedTuple):
    """What the house makes of a table, just before a card turns up. Fitted together, so signs can surprise."""

    step: float
    deep: float  # each column's unmoved cards, squared
    column_in_use: float
    space: float
    stock_card: float
    stock_rank: float
    home: float
    unsafe: float  # a card at home that the columns might still want
    base_rank: float
    base_king: float
    base_free: float  # a base that can move now
    base_hosted: float  # one that a stock card would take
    unseen_fits: float  # an unseen card that could be built at once
    unseen_goes_home: float
    stock_fits: float  # a stock card that can be reached and played
    stock_reached: float
    draw: float


class KlondikeStyle(NamedTuple):
    costs: Costs
    likes: Likes
    looks: int  # tables that a quick game opens for each card that it turns up
    cuts: tuple[float, float]  # the shares of quick games lost at which medium and hard begin


PROFILE = Profile(engine="bot.solver.klondike.engine", ranked_by_house=True)

# By the cards in a draw.
STYLES = {
    1: KlondikeStyle(
        Costs(1.0, 0.3, 0.7, 0.3, 0.1, 0.0, 1.5, 1.0, 0.05, 0.0, 0.3, 0.1, 0.3),
        Likes(-1.0, -0.5, -1.0, 0.0, 1.0, 0.0, 0.0, -1.0, 0.0, -1.0, 1.0, 0.5, 0.5, 0.5, 0.0, 0.0, -0.02),
        looks=12,
        cuts=(0.2, 0.6),
    ),
    3: KlondikeStyle(
        Costs(1.0, 0.3, 0.7, 0.3, 0.1, 0.0, 1.3, 1.3, 0.05, 0.05, 0.2, 0.1, 0.3),
        Likes(-1.0, -0.5, -1.0, 0.0, -0.5, 0.0, 0.0, -1.0, 0.0, -1.0, 1.0, 0.5, 0.5, 0.5, 0.5, 0.0, -0.02),
        looks=25,
        cuts=(0.3, 0.7),
    ),
}
