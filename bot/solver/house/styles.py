"""What the house minds in each kind of game, and how hard it looks."""

from typing import NamedTuple

from bot.solitaire.rules import Build, Rules
from bot.solver.house.judgement import Dislikes
from bot.solver.house.lookahead import Effort


class Style(NamedTuple):
    dislikes: Dislikes
    before_deal: Effort
    endings: tuple[Effort, ...]  # with the stock gone, each is tried until one wins


# The dislikes were fitted together by self-play, so one that overlaps with others can be negative.
_STYLES = {
    Build.SAME_SUIT_EITHER_WAY: Style(
        Dislikes(
            card_out=3.76,
            column_in_use=-0.22,
            no_space=2.18,
            broken_run=0.44,
            broken_column=-0.82,
            blocking=-0.31,
            blocking_suit=1.36,
            burying=0.004,
            burying_next=0.43,
            burying_later=0.04,
            unseen_depth=1.25,
            uneven=0.003,
        ),
        before_deal=Effort(width=300, patience=10, thrift=1.5),
        endings=(Effort(300, 15, thrift=2.2), Effort(600, 25, thrift=0.7), Effort(2000, 40, thrift=0.1)),
    ),
    Build.ANY_SUIT_DOWN: Style(
        Dislikes(
            card_out=1.55,
            column_in_use=-0.72,
            no_space=2.24,
            low_base=0.059,
            broken_run=-0.005,
            broken_column=1.24,
            covering=1.58,
            covering_gap=0.098,
            blocking=-0.001,
            blocking_suit=1.04,
            burying=0.27,
            burying_next=0.47,
            burying_later=0.26,
            unseen_depth=2.52,
            waste_card=0.11,
            waste_early=0.029,
            waste_low=0.12,
            waste_blocking=0.11,
            waste_burying=0.2,
            missing_rank=0.26,
            uneven=-0.036,
        ),
        before_deal=Effort(width=60, patience=7, thrift=2.4),
        endings=(Effort(200, 15, thrift=3.0), Effort(600, 30, thrift=0.5)),
    ),
}


def style_for(rules: Rules) -> Style:
    return _STYLES[rules.columns.build]
