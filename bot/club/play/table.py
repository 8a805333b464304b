"""A stored attempt becomes a table by replay, and a changed table is stored again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto

from cachetools import LRUCache

from bot.club.calendar import Clock
from bot.club.refusals import NoOpenGame, Stale
from bot.model.attempts import Action, Attempt, Notes
from bot.model.contests import Contest
from bot.model.tournaments import Format
from bot.scoring.places import Result
from bot.solitaire.assists.tapping import Selection
from bot.solitaire.moves import DEAL, Move
from bot.solitaire.position import Position
from bot.solitaire.rules import Rules
from bot.store import attempts, players, tournaments
from bot.store.database import Database, join_moves


class Ending(Enum):
    WON = auto()
    RESIGNED = auto()
    CLOSED = auto()


def ending_of(attempt: Attempt, now: datetime) -> Ending | None:
    if attempt.finished_at is not None:
        return Ending.WON if attempt.result.won else Ending.RESIGNED
    contest = attempt.fixture.contest
    return Ending.CLOSED if contest and contest.closed(now) else None


@dataclass(frozen=True, slots=True)
class Table:
    attempt: Attempt
    position: Position = field(repr=False)
    last: Action | None
    ending: Ending | None

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def contest(self) -> Contest | None:
        return self.attempt.fixture.contest

    @property
    def stamp(self) -> tuple[int, int]:
        """The game and its version, for a button to carry."""
        return self.attempt.id, self.attempt.version

    @property
    def selection(self) -> Selection | None:
        return self.attempt.notes.selection

    @property
    def spoken(self) -> bool:
        """Whether its player wants cards named in words."""
        return self.attempt.preferences.text_only

    @property
    def last_move(self) -> Move | None:
        return self.last.moves[-1] if self.last else None

    @property
    def undoable(self) -> tuple[Move, ...]:
        """What Undo would take back: the last action, but in a ranked game nothing up to a deal."""
        moves = self.last.moves if self.last else ()
        if self.contest and DEAL in moves:
            return moves[len(moves) - moves[::-1].index(DEAL) :]
        return moves


class Tables:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        # Spares a long game its replay at every move. Good only while the version matches.
        self._recent: LRUCache[int, Table] = LRUCache(2048)

    async def find(self, player_id: int, attempt_id: int | None = None) -> Table:
        """One of this player's games; without an id, the current one."""
        async with self._database.read() as connection:
            attempt = await attempts.find(connection, player_id, attempt_id)
        if attempt is None:
            raise NoOpenGame(
                "You have no game open." if attempt_id is None else "That isn't a game of yours."
            )
        return await self.lay(attempt)

    async def lay(self, attempt: Attempt) -> Table:
        known = self._recent.get(attempt.id)
        if known and known.attempt.version == attempt.version:
            return self._remember(attempt, known.position, known.last)
        async with self._database.read() as connection:
            actions = await attempts.actions_of(connection, attempt.id)
            now_stored = await attempts.find(connection, attempt.player_id, attempt.id)
        if now_stored is None or now_stored.version != attempt.version:
            return await self.find(attempt.player_id, attempt.id)  # a write came between the reads
        return self._remember(attempt, _replay(attempt, actions), actions[-1] if actions else None)

    async def extend(self, table: Table, moves: tuple[Move, ...], notes: Notes) -> Table:
        """Play and store one action."""
        action = Action(table.attempt.result.moves, moves, self._clock())
        return await self._store(table, table.position.after(moves), action, notes, add=action)

    async def retract(self, table: Table, annotate: Callable[[Position], Notes]) -> Table:
        """Take back what is undoable. `annotate` gives the notes for the position that this leaves."""
        async with self._database.read() as connection:
            actions = await attempts.actions_of(connection, table.attempt.id)
        if not actions or actions[-1] != table.last:
            raise Stale
        last = actions.pop()
        kept = None
        if moves := last.moves[: len(last.moves) - len(table.undoable)]:
            actions.append(kept := replace(last, moves=moves))
        position = _replay(table.attempt, actions)
        return await self._store(
            table, position, actions[-1] if actions else None, annotate(position), drop=last, add=kept
        )

    async def finish(self, table: Table) -> Table:
        return await self._store(table, table.position, table.last, table.attempt.notes, finish=True)

    async def annotate(self, table: Table, notes: Notes) -> Table:
        if notes == table.attempt.notes:
            return await self.make_current(table)
        return await self._store(table, table.position, table.last, notes)

    async def make_current(self, table: Table) -> Table:
        attempt = table.attempt
        if not attempt.current:
            async with self._database.write() as connection:
                await players.make_current(connection, attempt.player_id, attempt.id)
        return replace(table, attempt=replace(attempt, current=True))

    async def _store(
        self,
        table: Table,
        position: Position,
        last: Action | None,
        notes: Notes,
        *,
        drop: Action | None = None,
        add: Action | None = None,
        finish: bool = False,
    ) -> Table:
        seen = table.attempt
        async with self._database.write() as connection:
            if table.contest:
                await join_moves(connection, table.contest.id)
            now = self._clock()
            attempt = replace(
                seen,
                version=seen.version + 1,
                result=Result(position.won, position.home, last.start + len(last.moves) if last else 0),
                touched_at=now,
                finished_at=now if finish or position.won else None,
                current=True,
                notes=notes,
            )
            # The close may have come while this waited its turn to write.
            refuse_if_over(replace(table, ending=ending_of(seen, now)))
            if not await attempts.swap(connection, seen, attempt):
                raise Stale
            if drop:
                await attempts.remove(connection, seen.id, drop)
            if add:
                await attempts.append(connection, seen.id, add)
            if not seen.current:
                await players.make_current(connection, seen.player_id, seen.id)
            stage = seen.fixture.stage
            if attempt.finished_at and stage and stage.format is not Format.DUPLICATE:
                await tournaments.change(
                    connection, stage.tournament_id, due_at=now
                )  # the round may be complete
            if seen.preferences.newcomer and (attempt.finished_at or notes.lesson):
                attempt = replace(
                    attempt, preferences=await players.prefer(connection, seen.player_id, newcomer=False)
                )
        return self._remember(attempt, position, last)

    def _remember(self, attempt: Attempt, position: Position, last: Action | None) -> Table:
        table = self._recent[attempt.id] = Table(attempt, position, last, ending_of(attempt, self._clock()))
        return table


def _replay(attempt: Attempt, actions: Iterable[Action]) -> Position:
    return attempt.fixture.deal.start().after(move for action in actions for move in action.moves)


def refuse_if_over(table: Table) -> None:
    if table.ending:
        raise NoOpenGame(f"{_why_over(table)} `/table` lists any other game that you have open.")


def _why_over(table: Table) -> str:
    name, result = table.rules.name, table.attempt.result
    if table.ending is Ending.WON:
        return f"Your game of {name} is over: you won it in {result.moves} moves."
    if table.ending is Ending.RESIGNED:
        return f"Your game of {name} is over: you ended it with {result.home} cards home."
    score = (
        f"It counts as it stood, with {result.home} cards home." if result.moves else "You had made no move."
    )
    return f"Sorry, that deal of {name} has closed, so nothing was played. {score}"
