"""What the worker is asked to do. The bot imports these names; an engine is imported only when one runs."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import accumulate

from bot.solitaire.deals import Deal
from bot.solitaire.moves import Move
from bot.solitaire.position import Position
from bot.solver import review
from bot.solver.answers import Assessment, Detour, Difficulty, Judgement, Slip, Solution
from bot.solver.house.difficulty import difficulty
from bot.solver.house.pace import pace_of
from bot.solver.house.playing import house_line
from bot.solver.house.sampling import judge_game
from bot.solver.profiles import profile_for
from bot.solver.search.solving import solve

_REVIEW_SECONDS = 0.5  # for each of about ten searches


def search(position: Position, seconds: float, first_win: bool = False) -> Solution:
    return solve(position, seconds, first_win=first_win)


def find_deal(
    candidates: Sequence[Deal], wanted: Collection[Difficulty], house_must_win: bool, seconds: float
) -> Assessment | None:
    """The first candidate that suits, with the shortest win found in that many seconds."""
    for deal in candidates:
        start = deal.start()
        if (level := difficulty(start)) not in wanted:
            continue
        house = house_line(start)
        house_won = start.after(house).won
        if house_won or not (house_must_win and profile_for(deal.rules).ranked_by_house):
            wins = [line for line in (search(start, seconds).moves, house if house_won else ()) if line]
            if not wins:
                return None  # one long search is enough for a job that others are waiting behind
            house_moves = len(house) if house_won else None
            return Assessment(deal, min(wins, key=len), house_moves, level, pace_of(start, house))
    return None


def last_chance(start: Position, moves: Sequence[Move], known: tuple[Move, ...]) -> Slip:
    return review.last_chance(start, moves, known, partial(search, seconds=_REVIEW_SECONDS, first_win=True))


def detours(start: Position, moves: Sequence[Move], par_line: tuple[Move, ...]) -> list[Detour]:
    return review.detours(start, moves, par_line, partial(search, seconds=_REVIEW_SECONDS))


def judge(start: Position, moves: Sequence[Move]) -> Judgement:
    tables = map(Position.seen, accumulate(moves, Position.play, initial=start))
    return judge_game(list(zip(tables, moves, strict=False)))
