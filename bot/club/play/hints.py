"""Hints, for practice games only."""

import asyncio
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.club import unseen
from bot.club.play.moves import Turn
from bot.club.play.table import Table, Tables
from bot.club.refusals import NotPermitted
from bot.club.solver_queue import SolverQueue, require_solver
from bot.solitaire.assists.dead_ends import dead_end
from bot.solitaire.assists.tapping import Selection
from bot.solitaire.moves import DEAL, Move
from bot.solitaire.position import Position
from bot.solver.answers import Solution, Status
from bot.solver.worker import jobs

_SECONDS = 1.0


class Hints:
    def __init__(self, tables: Tables, solver_queue: SolverQueue) -> None:
        self._tables = tables
        self._solver_queue = solver_queue
        # The win last hinted at in each game. Keeping to it is instant, and cannot go round in circles.
        self._wins: LRUCache[int, tuple[Position, tuple[Move, ...]]] = LRUCache(1024)

    async def think(self, table: Table) -> Solution:
        """This is the slow half, and changes nothing."""
        if table.contest:
            raise NotPermitted(
                "There are no hints in ranked games. For a game with hints, {} with {}.",
                "/play",
                "mode:practice",
            )
        require_solver(table.rules)
        position = unseen.whole(table.attempt.fixture, table.seen)
        if known := self._along_the_last_win(table.attempt.id, position):
            return Solution(Status.WON, known)
        if await asyncio.to_thread(dead_end, table.seen):
            return Solution(Status.LOST)
        job = partial(jobs.search, position, _SECONDS)
        solution = await self._solver_queue.run(table.attempt.player_id, job)
        self._wins[table.attempt.id] = position, solution.moves
        return solution

    async def give(self, table: Table, solution: Solution) -> Turn:
        """Mark the game, and put the hinted card in the player's hand."""
        move = solution.moves[0] if solution.moves else None
        selection = Selection(move.source) if move and move != DEAL else None
        marked = await self._tables.annotate(
            table, replace(table.attempt.notes, hinted=True, selection=selection)
        )
        return Turn(marked, hint=solution)

    def _along_the_last_win(self, attempt_id: int, reached: Position) -> tuple[Move, ...]:
        position, moves = self._wins.get(attempt_id, (reached, ()))
        for played, move in enumerate(moves):
            if position == reached:
                return moves[played:]
            position = position.play(move)
        return ()
