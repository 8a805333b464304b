"""Looking back over a game with the solver. The search is handed in, so this imports no numba."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from bot.solitaire.moves import Move
from bot.solitaire.position import Position
from bot.solver.answers import Detour, Slip, Solution, Status

Search = Callable[[Position], Solution]
Line = tuple[Move, ...]

_STRETCHES = 8


def last_chance(start: Position, moves: Sequence[Move], known: Line, search: Search) -> Slip:
    """`known` wins from the start. A win from any position is a win from all before it, so halving works."""
    positions = list(accumulate(moves, Position.play, initial=start))
    good, win = _follow(0, known, moves)
    bad, proven = len(moves) + 1, False
    probe = len(moves)  # many games are given up while they can still be won
    while bad - good > 1:
        solution = search(positions[probe])
        if solution.status is Status.WON:
            good, win = _follow(probe, solution.moves, moves)
            if good >= bad:  # the win leads through a position that the search had given up on
                bad, proven = len(moves) + 1, False
        else:
            bad, proven = probe, solution.status is Status.LOST
        probe = (good + bad) // 2
    return Slip(good, win, proven)


def detours(start: Position, moves: Sequence[Move], par_line: Line, search: Search) -> list[Detour]:
    """Where a win fell behind par, in order. The costs add up to its distance from the best win known."""
    positions = list(accumulate(moves, Position.play, initial=start))
    marks = sorted({len(moves) * part // _STRETCHES for part in range(_STRETCHES + 1)})
    best: dict[int, Line] = {len(moves): ()}
    for mark, following in reversed(list(pairwise(marks))):
        as_played = (*moves[mark:following], *best[following])
        found = par_line if mark == 0 else search(positions[mark]).moves
        best[mark] = found if 0 < len(found) < len(as_played) else as_played
    found_detours = []
    for mark, following in pairwise(marks):
        if cost := following - mark + len(best[following]) - len(best[mark]):
            parting, better = _follow(mark, best[mark], moves[: following - 1])
            found_detours.append(Detour(parting, following, cost, better))
    return found_detours


def _follow(played: int, win: Line, moves: Sequence[Move]) -> tuple[int, Line]:
    """Go along the game for as long as it keeps to a win."""
    while played < len(moves) and win and moves[played] == win[0]:
        played, win = played + 1, win[1:]
    return played, win
