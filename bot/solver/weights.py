"""What the evaluation charges for, and how much. Only these numbers differ between kinds of game."""

from typing import NamedTuple

from bot.solitaire.rules import Rules


class Weights(NamedTuple):
    """Costs, on a scale where a card that is not home costs 100. An earlier card goes home sooner."""

    stock_card: float
    waste_card: float
    waste_lateness: float  # for each rank of a waste card
    space: float  # a reward for each empty column
    first_space: float  # and more for having one at all
    column_lateness: float
    base_lateness: float
    unbuilt: float  # a card on one that would not take it
    built_off_suit: float
    covers: float  # each card under a card
    covers_suit: float
    covers_earlier: float  # each earlier card under a card
    covers_earlier_suit: float  # the same, in its own suit
    blocks: float  # a card with any earlier card under it
    blocks_gap: float  # for each rank down to the earliest
    blocks_suit: float  # a card with an earlier one of its suit under it
    waste_covers_earlier: float
    waste_covers_earlier_suit: float
    waste_blocks: float
    waste_blocks_gap: float
    waste_blocks_suit: float
    buried: float  # a card that a foundation needs next is under others in a column
    depth: float  # for each of those
    waste_depth: float
    stock_wait: float  # it is in the stock
    stock_depth: float
    fading: float  # in percent: how much each later card of a foundation counts
    flattening: float  # in percent: how much each further card over it counts
    imbalance: float  # each card that a foundation is ahead of the mean, squared
    split: float  # each card between a suit's two foundations


class Style(NamedTuple):
    weights: Weights
    lookahead: int  # how many of each foundation's next cards are looked for
    deals_per_stage: int  # each stage of the stock has a beam of its own
    alike: int  # the most positions in a layer that differ only in their columns


DEALT_ONTO_COLUMNS = Style(
    Weights(0, 0, 0, 20, 10, 0, 0, 20, 0, 3, 3, 0, 0, 5, 0, 5, 0, 0, 0, 0, 0, 10, 15, 0, 10, 0, 60, 90, 0, 0),
    lookahead=4,
    deals_per_stage=1,
    alike=3,
)

DEALT_ONTO_WASTE = Style(
    Weights(
        130,
        50,
        0,
        100,
        30,
        0,
        0,
        30,
        5,
        0,
        0,
        8,
        15,
        50,
        3,
        30,
        2,
        5,
        20,
        0,
        20,
        10,
        10,
        5,
        20,
        0,
        50,
        90,
        1,
        0,
    ),
    lookahead=2,
    deals_per_stage=100,
    alike=3,
)


def style_for(rules: Rules) -> Style:
    return DEALT_ONTO_WASTE if rules.has_waste else DEALT_ONTO_COLUMNS
