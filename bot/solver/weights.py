"""What the evaluation charges for, and how much. Only these numbers differ between kinds of game."""

from typing import NamedTuple

from bot.solitaire.rules import Rules


class Weights(NamedTuple):
    """Costs, on a scale where a card that is not home costs 100. An earlier card goes home sooner."""

    stock_card: float = 0
    waste_card: float = 0
    waste_lateness: float = 0  # for each rank of a waste card
    waste_run: float = 0  # a waste card that would take the one under it
    space: float = 0  # a reward for each empty column
    first_space: float = 0  # and more for having one at all
    column_lateness: float = 0
    base_lateness: float = 0
    unbuilt: float = 0  # a card on one that would not take it
    built_off_suit: float = 0
    covers: float = 0  # each card under a card
    covers_suit: float = 0
    covers_twin: float = 0
    covers_earlier: float = 0  # each earlier card under a card
    covers_earlier_suit: float = 0  # the same, in its own suit
    blocks: float = 0  # a card with any earlier card under it
    blocks_gap: float = 0  # for each rank down to the earliest
    blocks_suit: float = 0  # a card with an earlier one of its suit under it
    waste_covers_earlier: float = 0
    waste_covers_earlier_suit: float = 0
    waste_blocks: float = 0
    waste_blocks_gap: float = 0
    waste_blocks_suit: float = 0
    buried: float = 0  # a card that a foundation needs next is under others in a column
    depth: float = 0  # for each of those
    waste_buried: float = 0
    waste_depth: float = 0
    stock_wait: float = 0  # it is in the stock
    stock_depth: float = 0
    fading: float = 0  # in percent: how much each later card of a foundation counts
    flattening: float = 0  # in percent: how much each further card over it counts
    imbalance: float = 0  # each card that a foundation is ahead of the mean, squared
    split: float = 0  # each card between a suit's two foundations


class Style(NamedTuple):
    weights: Weights
    lookahead: int  # how many of each foundation's next cards are looked for
    deals_per_stage: int  # each stage of the stock has a beam of its own
    alike: int  # the most positions in a layer that differ only in their columns


DEALT_ONTO_COLUMNS = Style(
    Weights(
        space=-11,
        first_space=12,
        column_lateness=11,
        base_lateness=5.4,
        unbuilt=13,
        covers=8.6,
        covers_suit=8.6,
        covers_earlier=-7.9,
        covers_earlier_suit=-8.5,
        blocks=-9.8,
        blocks_gap=-0.9,
        blocks_suit=-16,
        buried=49,
        depth=19,
        stock_wait=42,
        stock_depth=5.0,
        fading=34,
        flattening=104,
        imbalance=0.7,
        split=3.7,
    ),
    lookahead=3,
    deals_per_stage=1,
    alike=12,
)

DEALT_ONTO_WASTE = Style(
    Weights(
        stock_card=137,
        waste_card=63,
        waste_lateness=-3.2,
        space=81,
        first_space=1.9,
        column_lateness=5.7,
        base_lateness=-5.7,
        unbuilt=-4.2,
        built_off_suit=27,
        covers=-0.1,
        covers_suit=4.2,
        covers_earlier=4.1,
        covers_earlier_suit=30,
        blocks=39,
        blocks_gap=2.0,
        blocks_suit=20,
        waste_covers_earlier=1.8,
        waste_covers_earlier_suit=12,
        waste_blocks=33,
        waste_blocks_gap=8.3,
        waste_blocks_suit=9.8,
        buried=10,
        depth=30,
        waste_depth=9.0,
        stock_wait=30,
        stock_depth=4.0,
        fading=45,
        flattening=98,
        imbalance=2.8,
        split=17,
    ),
    lookahead=2,
    deals_per_stage=100,
    alike=1,
)


def style_for(rules: Rules) -> Style:
    return DEALT_ONTO_WASTE if rules.has_waste else DEALT_ONTO_COLUMNS
