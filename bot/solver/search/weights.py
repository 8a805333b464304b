"""What the evaluation charges for, and how much. Only these numbers differ between kinds of game."""

from typing import NamedTuple

from bot.solitaire.rules import Rules


class Weights(NamedTuple):
    """Costs, on a scale where a card that is not home costs 100. An earlier card goes home sooner."""

    stock_card: float = 0
    waste_card: float = 0
    waste_lateness: float = 0  # for each card that its foundation takes before it
    waste_run: float = 0  # a waste card that would take the one under it
    space: float = 0  # a reward for each empty column
    first_space: float = 0  # and more for having one at all
    column_lateness: float = 0  # likewise in a column
    base_lateness: float = 0  # and more at the bottom of one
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
    imbalance: float = 0  # each card that a foundation is ahead of the mean, squared
    split: float = 0  # each card between a suit's two foundations


class Style(NamedTuple):
    weights: Weights
    lookahead: int  # how many of each foundation's next cards are looked for
    deals_per_stage: int  # each stage of the stock has a beam of its own
    alike: int  # the most positions in a layer that differ only in their columns
    widest: int  # the widest beam whose stages and history fit the search's memory
    wary: Weights | None = None  # for deals that resist: these win more often, in more moves


DEALT_ONTO_COLUMNS = Style(
    Weights(
        space=-28,
        first_space=85,
        column_lateness=23,
        base_lateness=1.1,
        unbuilt=31,
        covers=11,
        covers_suit=17,
        covers_twin=5.8,
        covers_earlier=-14,
        covers_earlier_suit=-14,
        buried=75,
        depth=29,
        stock_wait=64,
        stock_depth=20,
        fading=42,
        split=18,
    ),
    lookahead=3,
    deals_per_stage=1,
    alike=12,
    widest=6_000,
)

DEALT_ONTO_WASTE = Style(
    Weights(
        stock_card=199,
        waste_card=95,
        waste_lateness=-0.8,
        waste_run=-9.5,
        space=68,
        first_space=59,
        column_lateness=8.1,
        base_lateness=-2.3,
        unbuilt=22,
        built_off_suit=38,
        covers=4.6,
        covers_suit=-7.4,
        covers_twin=-17,
        covers_earlier=-0.7,
        covers_earlier_suit=51,
        blocks=38,
        blocks_gap=2.0,
        blocks_suit=24,
        waste_covers_earlier=2.3,
        waste_covers_earlier_suit=3.0,
        waste_blocks=3.6,
        waste_blocks_gap=9.4,
        waste_blocks_suit=36,
        buried=32,
        depth=23,
        waste_buried=42,
        waste_depth=9.6,
        stock_wait=18,
        stock_depth=4.8,
        fading=43,
        imbalance=2.1,
        split=17,
    ),
    lookahead=2,
    deals_per_stage=100,
    alike=1,
    widest=20_000,
    wary=Weights(
        stock_card=162,
        waste_card=137,
        waste_lateness=3.6,
        waste_run=-41,
        space=5.4,
        first_space=63,
        column_lateness=7.0,
        base_lateness=-1.0,
        unbuilt=72,
        built_off_suit=55,
        covers=21,
        covers_suit=-29,
        covers_twin=-43,
        covers_earlier=-8.1,
        covers_earlier_suit=36,
        blocks=18,
        blocks_gap=0.2,
        blocks_suit=45,
        waste_covers_earlier=3.3,
        waste_covers_earlier_suit=2.3,
        waste_blocks=6.1,
        waste_blocks_gap=6.4,
        waste_blocks_suit=27,
        buried=29,
        depth=50,
        waste_buried=61,
        waste_depth=6.1,
        stock_wait=28,
        stock_depth=3.9,
        fading=36,
        imbalance=1.4,
        split=20,
    ),
)


def style_for(rules: Rules) -> Style:
    return DEALT_ONTO_WASTE if rules.has_waste else DEALT_ONTO_COLUMNS
