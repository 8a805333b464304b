"""Judging moves by what their player could see: the house plays on, over reshuffles of the unseen cards.

A move is set against the house's own from the same table. After either, the house plays in earnest up to
the next new card, so that the first step of a manoeuvre is not blamed for looking untidy, and then quickly.
"""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from bot.solitaire.choices import equivalent
from bot.solitaire.moves import DEAL, Kind, Move
from bot.solitaire.reshuffling import reshuffled, unseen_cards
from bot.solitaire.seen import Seen
from bot.solver.answers import Judgement, Mistake, Sample
from bot.solver.house.choosing import best_plan, untidiness
from bot.solver.house.playouts import playouts
from bot.solver.profiles import profile_for

_MOST_WEIGHED = 200
# How many doubts enter each heat, and on which reshuffles. The final's are fresh, so the luck that
# brought a doubt that far is no part of the figures that are shown.
_HEATS = ((16, range(12)), (5, range(12, 44)))
_FINALISTS, _FINAL = 2, range(44, 144)
_SURE = 3.0  # standard errors
_A_LOSS = 40  # in moves, for ordering doubts


class _Doubt(NamedTuple):
    after: int
    seen: Seen
    played: tuple[Move, ...]  # the player's move, and the house's after it
    other: tuple[Move, ...]
    untidier: float


def judge_game(turns: Sequence[tuple[Seen, Move]]) -> Judgement:
    """Each turn is a table and the move made there. Counts, not time, bound the work, so it always agrees."""
    blind = [after for after, (seen, _) in enumerate(turns) if unseen_cards(seen)]
    weighed = blind[:: len(blind) // _MOST_WEIGHED + 1]
    plans = cache(best_plan)
    doubts = []
    for after in weighed:
        seen, move = turns[after]
        other = _with_deal(seen, plans(seen))
        if not other or any(equivalent(seen, move, each) for each in _open_to(seen, other)):
            continue
        ours = () if seen.reveals(move) else (move, *plans(seen.play(move)))
        played = _with_deal(seen, ours) or (move,)
        doubts.append(_Doubt(after, seen, played, other, _cost(seen, ours) - _cost(seen, plans(seen))))
    doubts.sort(key=lambda doubt: -doubt.untidier)
    for entrants, numbers in _HEATS:
        gains = {doubt: _gain(_sample(doubt, numbers)) for doubt in doubts[:entrants]}
        doubts = sorted(gains, key=gains.__getitem__, reverse=True)
    finals = [(doubt, _sample(doubt, _FINAL)) for doubt in doubts[:_FINALISTS]]
    shown = [
        Mistake(doubt.after, doubt.other[0], sample)
        for doubt, sample in finals
        if sample.wins_more or sample.saves_moves
    ]
    return Judgement(len(weighed), len(blind), max(shown, key=lambda each: _gain(each.sample), default=None))


def _with_deal(seen: Seen, plan: tuple[Move, ...]) -> tuple[Move, ...]:
    return (*plan, DEAL) if seen.can_deal else plan


def _open_to(seen: Seen, line: tuple[Move, ...]) -> list[Move]:
    """The line's first move, and those of its later ones that could as well come first."""
    return [
        move
        for place, move in enumerate(line)
        if place == 0
        or (move != DEAL and seen.allows(move) and not any({*move} & {*each} for each in line[:place]))
    ]


def _cost(seen: Seen, plan: tuple[Move, ...]) -> float:
    actions = sum(move.target.kind is not Kind.FOUNDATION for move in plan)
    return untidiness(seen.after(plan)) + profile_for(seen.rules).house.before_deal.thrift * actions


def _sample(doubt: _Doubt, numbers: range) -> Sample:
    def length(number: int, line: tuple[Move, ...]) -> int:
        (rest,) = playouts(reshuffled(doubt.seen, number).after(line), [number])
        return rest and len(line) + rest

    return summed_up([(length(each, doubt.played), length(each, doubt.other)) for each in numbers])


def summed_up(pairs: Sequence[tuple[int, int]]) -> Sample:
    """Each pair is one reshuffle: the moves of a win, or 0, after the move played and after the other."""
    gained = sum(bool(other and not played) for played, other in pairs)
    lost = sum(bool(played and not other) for played, other in pairs)
    savings = [played - other for played, other in pairs if played and other]
    saved = fmean(savings) if savings else 0.0
    # A saving counts only if it is seen in most games, and seems not to be bought with losses.
    typical = 2 * len(savings) > len(pairs) and lost - gained <= sqrt(gained + lost)
    return Sample(
        games=len(pairs),
        wins=len(savings) + lost,
        other_wins=len(savings) + gained,
        saved=saved,
        wins_more=gained - lost > _SURE * sqrt(gained + lost),
        saves_moves=typical and saved >= max(1, _SURE * stdev(savings) / sqrt(len(savings))),
    )


def _gain(sample: Sample) -> float:
    wins = min(sample.wins, sample.other_wins)
    return (_A_LOSS * (sample.other_wins - sample.wins) + sample.saved * wins) / sample.games
