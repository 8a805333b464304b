"""A server's results of one day."""

from dataclasses import dataclass
from datetime import date

from bot.club.rankings.boards import Board, Boards
from bot.model.players import Visitor
from bot.scoring.streaks import current_streak
from bot.store import contests, entries, scores
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Recap:
    boards: list[Board]
    streak: int  # the server's, with this day in it once anybody there has moved
    puzzle: Board | None = None

    @property
    def anybody_played(self) -> bool:
        return any(board.rows or board.private for board in (*self.boards, self.puzzle) if board)


class Recaps:
    def __init__(self, database: Database, boards: Boards) -> None:
        self._database = database
        self._boards = boards

    async def of(self, guild_id: int, day: date) -> Recap:
        """Of a day that is open, as it stands."""
        async with self._database.read() as connection:
            fixtures = await contests.daily(connection, day)
            puzzle = await contests.puzzle(connection, day)
            played = await scores.days_played(connection, guild_id)
            played |= await entries.unscored_days(connection, guild_id)
        nobody = Visitor(0, guild_id, "")
        return Recap(
            [await self._boards.board(each, nobody) for each in fixtures],
            current_streak(played, day),
            await self._boards.board(puzzle, nobody) if puzzle else None,
        )
