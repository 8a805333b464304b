"""Keeping verified deals in stock, and handing them out."""

import asyncio
import contextvars
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from bot.club import slow_work
from bot.club.refusals import LimitReached, Unavailable
from bot.club.seeds import sayable_seed, secret_seed
from bot.club.solver_queue import require_solver
from bot.model.line_ups import DEFAULT_LINE_UP
from bot.solitaire.deals import Deal
from bot.solitaire.games import GAMES
from bot.solitaire.rules import Rules
from bot.solver.answers import Assessment, Difficulty
from bot.solver.house.pace import pace_of
from bot.solver.house.understudy import understudy_line
from bot.solver.profiles import has_understudy
from bot.solver.worker import jobs
from bot.solver.worker.process import Worker, WorkerFailed
from bot.store import line_ups, pool
from bot.store.database import POOL, Database

log = logging.getLogger(__name__)

# Whoever is keeping a player waiting sets this, to be able to tell them why.
on_wait: contextvars.ContextVar[Callable[[], Awaitable[None]]] = contextvars.ContextVar("on_wait")

_PATIENCE = 2.5  # seconds
_HURRIED_SECONDS = 0.3
_CANDIDATES = 8
_MOST_TRIES, _MOST_PRACTISING = 30, 4
_REST_AFTER_FAILURE = 30


@dataclass(frozen=True, slots=True)
class Stocking:
    depth: int  # of each shelf: ranked or practice, game, level
    par_seconds: float
    spare: int = 1  # more on each ranked shelf, which only the daily may take


class Pool:
    def __init__(self, database: Database, worker: Worker, stocking: Stocking) -> None:
        self._database = database
        self._worker = worker
        self._stocking = stocking
        self._filling: asyncio.Task[None] | None = None
        self._drawn = asyncio.Event()
        self._added = asyncio.Event()
        self._in_use = dict.fromkeys(rules.key for rules in DEFAULT_LINE_UP)  # and any that is asked for
        self._practising = 0

    def start(self) -> None:
        if self._stocking.depth:
            # In a context of its own: this belongs to no interaction, and nothing should wait for it.
            self._filling = contextvars.Context().run(asyncio.create_task, self._fill())

    async def stop(self) -> None:
        if self._filling:
            self._filling.cancel()
            await asyncio.wait([self._filling])

    async def draw(
        self,
        rules: Rules,
        level: Difficulty,
        *,
        ranked: bool,
        exactly: bool = False,
        patient: bool = True,
        for_event: bool = False,
    ) -> Assessment:
        """A deal of that level, or else of the nearest. With none in stock, one is made now."""
        require_solver(rules)
        self.want([rules])
        order = list(Difficulty)
        levels = (
            [level]
            if exactly
            else sorted(order, key=lambda each: abs(order.index(each) - order.index(level)))
        )
        take = partial(self._take, rules, levels, ranked, self._stocking.spare * for_event)
        if found := await take():
            return found
        if explain := on_wait.get(None):
            await explain()
        if self._filling and patient and (found := await self._await_stock(take)):
            return found
        if exactly:
            raise Unavailable(
                f"No {level} deal is ready just now. Try again in a minute, or leave {{}} out.", "difficulty"
            )
        if not has_understudy(rules):
            return await self._from_the_worker(rules, ranked)
        run = slow_work.for_contests if ranked else slow_work.on_request
        return await run(partial(_without_solver, rules, ranked))

    def want(self, games: Iterable[Rules]) -> None:
        """Keep these in stock too, from now until the bot stops."""
        if new := [rules.key for rules in games if rules.key not in self._in_use]:
            self._in_use |= dict.fromkeys(new)
            self._drawn.set()

    async def can_supply(self, games: Sequence[Rules]) -> bool:
        """Whether a ranked deal of each can be drawn without a long wait. If not, they are on their way."""
        self.want(games)
        stocking, depths = self._stocking, await self.depths()

        def spare(rules: Rules) -> int:
            return sum(max(depths[True, rules.key, level] - stocking.spare, 0) for level in Difficulty)

        needs = Counter(rules for rules in games if not has_understudy(rules))
        return all(
            spare(rules) >= min(count, stocking.depth * len(Difficulty)) for rules, count in needs.items()
        )

    async def _from_the_worker(self, rules: Rules, ranked: bool) -> Assessment:
        if not ranked and self._practising >= _MOST_PRACTISING:
            raise LimitReached(
                f"Many deals of {rules.name} are being made just now. Try again in a minute, or give a {{}}.",
                "seed",
            )
        self._practising += not ranked
        try:
            for _ in range(_MOST_TRIES):
                candidates = [_fresh(rules, ranked) for _ in range(_CANDIDATES)]
                job = partial(
                    jobs.find_deal, candidates, list(Difficulty), ranked, min(1, self._stocking.par_seconds)
                )
                if found := await self._worker.run(job):
                    return found
        except WorkerFailed:
            pass  # the worker has logged it
        finally:
            self._practising -= not ranked
        raise Unavailable(f"Sorry, the solver found no deal of {rules.name} just now. Try again in a minute.")

    async def depths(self) -> Counter[tuple[bool, str, Difficulty]]:
        async with self._database.read() as connection:
            return await pool.depths(connection)

    async def _take(
        self, rules: Rules, levels: Sequence[Difficulty], ranked: bool, leave: int
    ) -> Assessment | None:
        async with self._database.write() as connection:
            if leave:
                depths = await pool.depths(connection)
                levels = [each for each in levels if depths[ranked, rules.key, each] > leave]
            found = await pool.take(connection, rules, levels, ranked=ranked) if levels else None
        self._drawn.set()
        return found

    async def _await_stock(self, take: Callable[[], Awaitable[Assessment | None]]) -> Assessment | None:
        patience = asyncio.ensure_future(asyncio.sleep(_PATIENCE))
        try:
            while not patience.done():
                added = asyncio.ensure_future(self._added.wait())
                await asyncio.wait([added, patience], return_when=asyncio.FIRST_COMPLETED)
                added.cancel()
                if found := await take():
                    return found
            return None
        finally:
            patience.cancel()

    async def _fill(self) -> None:
        while True:
            self._drawn.clear()
            try:
                async with self._database.read() as connection:
                    self._in_use |= dict.fromkeys(sorted(await line_ups.in_use(connection)))
                async with self._database.claim(POOL):
                    working = await self._add_one()
                if not working:
                    await self._drawn.wait()
            except Exception as error:
                if not isinstance(error, WorkerFailed):  # which the worker has logged
                    log.exception("The pool of deals could not be filled.")
                await asyncio.sleep(_REST_AFTER_FAILURE)

    async def _add_one(self) -> bool:
        """Work on the emptiest shelves, ranked ones first. False if all are full."""
        depths = await self.depths()

        def full(shelves: tuple[bool, str]) -> int:
            return self._stocking.depth + self._stocking.spare * shelves[0]

        def stock(shelves: tuple[bool, str]) -> tuple[bool, int]:
            counts = [depths[*shelves, level] for level in Difficulty]
            return any(counts), min(counts)

        if not (
            short := [each for each in product((True, False), self._in_use) if stock(each)[1] < full(each)]
        ):
            return False
        ranked, game = emptiest = min(short, key=stock)
        stocked, least = stock(emptiest)
        room = 1 if least == 0 else full(emptiest)
        wanted = [level for level in Difficulty if depths[ranked, game, level] < room]
        candidates = [_fresh(GAMES[game], ranked) for _ in range(_CANDIDATES)]
        seconds = self._stocking.par_seconds if stocked else min(_HURRIED_SECONDS, self._stocking.par_seconds)
        job = partial(jobs.find_deal, candidates, wanted, ranked, seconds)
        if found := await self._worker.run(job, in_background=True):
            async with self._database.write() as connection:
                await pool.add(connection, found, ranked=ranked)
            self._added.set()
            self._added = asyncio.Event()
        return True


def _fresh(rules: Rules, ranked: bool) -> Deal:
    return Deal(rules, secret_seed() if ranked else sayable_seed())


def _without_solver(rules: Rules, ranked: bool) -> Assessment:
    """A deal that the understudy wins. Its line stands for both par and the house."""
    while True:
        deal = _fresh(rules, ranked)
        line = understudy_line(deal.start())
        if deal.start().after(line).won:
            return Assessment(deal, line, len(line), None, pace_of(deal.start(), line))
