"""What the house minds in each kind of game, and how hard it looks."""

from typing import NamedTuple

from bot.solitaire.rules import Build, Rules
from bot.solver.house_judgement import Dislikes
from bot.solver.house_search import Effort


class Style(NamedTuple):
    dislikes: Dislikes
    before_deal: Effort
    endings: tuple[Effort, ...]  # with the stock gone, each is tried until one wins


_STYLES = {
    Build.SAME_SUIT_EITHER_WAY: Style(
        Dislikes(
            3.0,
            1.0,
            1.0,
            0.0,
            1.0,
            0.3,
            0.0,
            0.0,
            0.3,
            0.5,
            0.2,
            0.4,
            0.2,
            2.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
            0.0,
        ),
        before_deal=Effort(width=100, patience=8),
        endings=(Effort(width=150, patience=15), Effort(width=600, patience=30)),
    ),
    Build.ANY_SUIT_DOWN: Style(
        Dislikes(
            3.0,
            3.0,
            1.0,
            0.1,
            1.0,
            1.0,
            1.0,
            0.1,
            0.3,
            0.5,
            0.2,
            0.4,
            0.2,
            2.0,
            3.0,
            0.0,
            0.1,
            0.5,
            0.2,
            0.3,
            0.0,
        ),
        before_deal=Effort(width=30, patience=6),
        endings=(Effort(width=100, patience=15), Effort(width=400, patience=30)),
    ),
}


def style_for(rules: Rules) -> Style:
    return _STYLES[rules.columns.build]
