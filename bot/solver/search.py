"""Finding short wins with all cards known: ever wider beams, until time is up or nothing is left to learn."""

import random
import time
from collections.abc import Callable, Iterator
from functools import cache

from bot.solitaire.deals import Deal
from bot.solitaire.moves import Kind, Move
from bot.solitaire.position import Position
from bot.solitaire.rules import CAPRICE
from bot.solver.answers import Solution, Status
from bot.solver.beam import MAX_DEPTH, MAX_LAYER, Beam, Outcome, Plan
from bot.solver.board import pack_position, pack_rules
from bot.solver.evaluation import tabulate
from bot.solver.weights import Weights, style_for

Clock = Callable[[], float]
Line = tuple[Move, ...]

_FIRST_WIDTH = 16
_GROWTH = 1.6
_JITTER = 0.1
_UNBOUNDED = 10 * MAX_DEPTH

_packed_rules = cache(pack_rules)


def solve(
    position: Position, seconds: float, *, first_win: bool = False, clock: Clock = time.perf_counter
) -> Solution:
    """The best that can be said of a position within `seconds`, not counting compilation."""
    best = Solution(Status.UNKNOWN)
    for best in improvements(position, seconds, clock=clock):
        if first_win:
            return best
    return best


def improvements(
    position: Position, seconds: float, *, clock: Clock = time.perf_counter
) -> Iterator[Solution]:
    """Each better win as it is found, or the proof that there is none."""
    if position.won:
        yield Solution(Status.WON)
        return
    warm_up()
    try:
        yield from _Search(position, clock() + seconds, clock).run()
    except _TimeUp:
        return


@cache
def warm_up() -> None:
    """Compile the search, or load it."""
    next(_Search(Deal(CAPRICE, "warm up").start(), 1, lambda: 0).run())


class _TimeUp(Exception):
    pass


class _Search:
    def __init__(self, position: Position, deadline: float, clock: Clock) -> None:
        self.position, self.deadline, self.clock = position, deadline, clock
        self.game = _packed_rules(position.rules)
        self.style = style_for(position.rules)
        self.beam = Beam(self.game)
        self.random = random.Random(0)
        self.best: Line = ()

    def run(self) -> Iterator[Solution]:
        width = _FIRST_WIDTH
        while True:
            longest = len(self.best) - 1 if self.best else _UNBOUNDED
            plan = Plan(width, longest, False, False, self.style.deals_per_stage, self.style.alike)
            if self._pass(plan) is Outcome.WON:
                self.best = self.beam.line()
                assert self.position.after(self.best).won
                yield Solution(Status.WON, self.best)
            width = min(int(width * _GROWTH), MAX_LAYER)

    def _pass(self, plan: Plan) -> Outcome:
        weights = Weights(*(weight * self.random.gauss(1, _JITTER) for weight in self.style.weights))
        self.beam.start(
            pack_position(self.game, self.position), tabulate(self.game, weights, self.style.lookahead), plan
        )
        while self.clock() < self.deadline:
            if (outcome := self.beam.advance()) is not Outcome.RUNNING:
                return outcome
        raise _TimeUp
