"""What the house and its understudy mind, how hard they look, and how their games grade a deal."""

from typing import NamedTuple


class Dislikes(NamedTuple):
    """These are fitted together by self-play, so one that overlaps with others can be negative."""

    card_out: float = 0.0  # each card that is not home
    column_in_use: float = 0.0
    no_space: float = 0.0
    low_base: float = 0.0  # each rank by which a column's bottom card is short of a King
    broken_run: float = 0.0  # a card on one that it does not build on
    broken_column: float = 0.0  # a column with any such card
    covering: float = 0.0  # a card above a lower one
    covering_gap: float = 0.0  # each rank by which it is higher
    blocking: float = 0.0  # a card above one that will be needed sooner
    blocking_suit: float = 0.0  # the same, within a suit
    burying: float = 0.0  # a card above another, by how soon that one is needed
    burying_next: float = 0.0  # a card above the nearest copy of one that a foundation needs next
    burying_later: float = 0.0  # the same for the two cards after that
    unseen_depth: float = 0.0  # how deep a card in the stock counts as lying
    waste_card: float = 0.0
    waste_early: float = 0.0  # a waste card, for each card still in the stock
    waste_low: float = 0.0  # each rank by which a waste card is short of a King
    waste_blocking: float = 0.0
    waste_burying: float = 0.0
    missing_rank: float = 0.0  # a rank that no column shows on top
    uneven: float = 0.0  # the squared difference between a suit's foundations


class Effort(NamedTuple):
    width: int  # boards kept after each action
    patience: int  # actions tried beyond the best board so far
    thrift: float = 1.0  # what an action costs; more gives shorter games and fewer wins
    whim: float = 0.0  # the most that chance adds to a judgement


class HouseStyle(NamedTuple):
    dislikes: Dislikes
    before_deal: Effort
    endings: tuple[Effort, ...]  # with the stock gone, each is tried until one wins


class Scale(NamedTuple):
    effort: Effort
    by_moves: bool  # in a game that is nearly always won; otherwise by the share lost
    cuts: tuple[float, float]  # where medium and hard begin


class UnderstudyDislikes(NamedTuple):
    """In moves."""

    card_out: float
    waste_card: float
    column_in_use: float
    broken_run: float
    covering: float  # a card above a lower one
    burying: float  # a card above one that a foundation needs
