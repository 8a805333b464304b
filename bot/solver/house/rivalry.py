"""A critic for any engine: a move is in doubt by how it fares against the house's in a few quick games."""

from functools import cache

from bot.solitaire.moves import Move
from bot.solitaire.seen import Seen
from bot.solver.engines import engine_for
from bot.solver.house.doubts import Doubt, departs, gain, sampled

MOST_WEIGHED = 60
_TRIAL = range(1000, 1004)  # reshuffles that no later heat uses


def doubts(turns: dict[int, tuple[Seen, Move]]) -> list[Doubt]:
    @cache
    def line(seen: Seen) -> tuple[Move, ...]:
        return tuple(engine_for(seen.rules).choose(seen))

    found = [
        Doubt(after, seen, (move,) if seen.reveals(move) else (move, *line(seen.play(move))), line(seen))
        for after, (seen, move) in turns.items()
        if departs(seen, move, line(seen))
    ]
    return sorted(found, key=lambda doubt: -gain(sampled(doubt, _TRIAL)))
