"""A server's results of one day."""

from dataclasses import dataclass
from datetime import date

from bot.club.calendar import DAY
from bot.club.rankings.boards import Board, Boards
from bot.model.players import Visitor
from bot.scoring.streaks import current_streak
from bot.store import contests, entries, scores
from bot.store.database import Connection, Database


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
            streak = await _streak(connection, guild_id, day)
        nobody = Visitor(0, guild_id, "")
        return Recap(
            [await self._boards.board(each, nobody) for each in fixtures],
            streak,
            await self._boards.board(puzzle, nobody) if puzzle else None,
        )


async def _streak(connection: Connection, guild_id: int, day: date) -> int:
    """The scores know most of its days. The others are looked for only at the gaps, a week at a time."""
    played, looked_back_to = await scores.days_played(connection, guild_id), day + DAY
    while True:
        streak = current_streak(played, day)
        gap = day - DAY * (streak + (day not in played)) if looked_back_to <= day else day
        if gap >= looked_back_to:
            return streak
        looked_back_to = gap - 6 * DAY
        played |= await entries.unscored_days(connection, guild_id, looked_back_to, gap)
