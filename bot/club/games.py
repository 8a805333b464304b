"""Playing: moves, undo and resignation."""

from dataclasses import dataclass

from bot.club.refusals import Refusal, Stale
from bot.club.tables import Table, Tables, refuse_if_over
from bot.solitaire.errors import MoveError
from bot.solitaire.moves import MAX_MOVES, Move
from bot.solitaire.notation import play_line


@dataclass(frozen=True, slots=True)
class Turn:
    """A table, and what was just done to it."""

    table: Table
    played: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()
    error: MoveError | None = None  # what stopped a line part of the way
    skipped: int = 0


class Games:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def in_play(
        self, player_id: int, attempt_id: int | None = None, version: int | None = None
    ) -> Table:
        """A game that can be acted on: the current one, or the one that a button was drawn for."""
        table = await self._tables.find(player_id, attempt_id)
        if version is not None and version != table.attempt.version:
            raise Stale
        refuse_if_over(table)
        return table

    async def type(self, table: Table, text: str) -> Turn:
        """Play a typed line up to its first failing move."""
        line = play_line(table.position, text, room=MAX_MOVES - table.attempt.result.moves)
        if line.error and not line.moves:
            raise line.error
        played = await self._tables.extend(table, line.moves)
        return Turn(played, line.moves, error=line.error, skipped=line.skipped)

    async def undo(self, table: Table) -> Turn:
        if table.last is None:
            raise Refusal("There is nothing to undo: you haven't moved yet.")
        if not table.undoable:
            raise Refusal(
                "A ranked game can't be undone past the last cards dealt, as you have seen them. "
                "Practice games have unlimited undo."
            )
        return Turn(await self._tables.retract(table), undone=table.undoable)

    async def resign(self, table: Table) -> Turn:
        return Turn(await self._tables.finish(table))
