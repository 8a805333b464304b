"""Games that are over: their records and their reviews. Nothing here opens before a contest has closed."""

from dataclasses import dataclass
from functools import partial

from bot.club.calendar import Clock, countdown
from bot.club.refusals import Refusal
from bot.club.solver_queue import SolverQueue
from bot.model.attempts import Attempt
from bot.model.contests import Fixture
from bot.model.players import Visitor
from bot.solitaire.moves import Move
from bot.solitaire.records import Record
from bot.solver.answers import Detour, Slip, Status
from bot.solver.worker import jobs
from bot.store import attempts, contests, entries
from bot.store.database import Database

_PAR_SECONDS = 3.0


class Sealed(Refusal):
    def __init__(self, fixture: Fixture) -> None:
        assert fixture.contest is not None
        closing = countdown(fixture.contest.closes_at)
        super().__init__(f"Reviews and replays of that deal open when it closes, {closing}.")


@dataclass(frozen=True, slots=True)
class Review:
    record: Record
    par: int | None  # none if no win is known from the start
    unwinnable: bool = False  # with proof
    slip: Slip | None = None  # for a game that was not won
    detours: tuple[Detour, ...] = ()  # for a win


class Archive:
    def __init__(self, database: Database, clock: Clock, solver_queue: SolverQueue) -> None:
        self._database = database
        self._clock = clock
        self._solver_queue = solver_queue

    async def games_of(self, player_id: int, limit: int) -> list[Attempt]:
        """Those that can be looked back on, latest first."""
        async with self._database.read() as connection:
            return await attempts.over(connection, player_id, self._clock(), limit)

    async def record(self, attempt: Attempt) -> Record:
        self._unseal(attempt.fixture)
        if attempt.fixture.contest is None and attempt.finished_at is None:
            raise Refusal("That game is still going. Finish it first, or ask for a `/hint`.")
        return await self._record(attempt.fixture, attempt.id)

    async def winner(self, fixture: Fixture, visitor: Visitor) -> tuple[str, Record]:
        """The best game in the visitor's server, and whose it is."""
        self._unseal(fixture)
        if visitor.guild_id is None or (fixture.stage and fixture.stage.guild_id != visitor.guild_id):
            raise Refusal("Winners belong to a server's board. Ask for this in that server.")
        async with self._database.read() as connection:
            here = await entries.in_server(connection, fixture, visitor.guild_id, self._clock())
        if not here:
            raise Refusal("Nobody in this server played that deal. Try the `par` line.")
        best = max(here, key=lambda entry: entry.result.merit)
        record = await self._record(fixture, best.attempt_id)
        if not record.moves:
            raise Refusal("That game's player has erased it. Try the `par` line.")
        return best.name, record

    async def par_record(self, fixture: Fixture, player_id: int) -> Record:
        self._unseal(fixture)
        line, _ = await self._par_line(fixture, player_id)
        if not line:
            raise Refusal("No win was found for that deal, so it has no par line.")
        return _record_of(fixture, line)

    async def review(self, attempt: Attempt) -> Review:
        record = await self.record(attempt)
        par_line, status = await self._par_line(attempt.fixture, attempt.player_id)
        if attempt.result.won:
            par_line = par_line or record.moves
            job = partial(jobs.detours, record.start, record.moves, par_line)
            return Review(
                record, len(par_line), detours=tuple(await self._solver_queue.run(attempt.player_id, job))
            )
        if not par_line:
            return Review(record, None, unwinnable=status is Status.LOST)
        looking_back = partial(jobs.last_chance, record.start, record.moves, par_line)
        return Review(
            record, len(par_line), slip=await self._solver_queue.run(attempt.player_id, looking_back)
        )

    def _unseal(self, fixture: Fixture) -> None:
        if fixture.sealed(self._clock()):
            raise Sealed(fixture)

    async def _record(self, fixture: Fixture, attempt_id: int) -> Record:
        async with self._database.read() as connection:
            actions = await attempts.actions_of(connection, attempt_id)
        return _record_of(fixture, tuple(move for action in actions for move in action.moves))

    async def _par_line(self, fixture: Fixture, player_id: int) -> tuple[tuple[Move, ...], Status]:
        """A typed seed is dealt unsolved, and gets its par when someone first looks back at it."""
        async with self._database.read() as connection:
            if line := await contests.par_line(connection, fixture.id):
                return line, Status.WON
        solution = await self._solver_queue.run(
            player_id, partial(jobs.search, fixture.deal.start(), _PAR_SECONDS)
        )
        if solution.moves:
            async with self._database.write() as connection:
                await contests.set_par(connection, fixture.id, solution.moves)
        return solution.moves, solution.status


def _record_of(fixture: Fixture, moves: tuple[Move, ...]) -> Record:
    deal = fixture.deal
    return Record(rules=deal.rules, start=deal.start(), seed=deal.seed, moves=moves)
