"""A server's results of one day."""

from dataclasses import dataclass
from datetime import date

from bot.club.calendar import DAY
from bot.club.play.daily import stored
from bot.club.rankings.boards import Board, Boards
from bot.model.contests import Contest
from bot.model.line_ups import DEFAULT_LINE_UP, LineUp
from bot.model.players import Visitor
from bot.scoring.streaks import current_streak
from bot.store import entries, line_ups, scores
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Recap:
    boards: list[Board]
    streak: int  # the server's, with this day in it once anybody there has moved
    puzzle: Board | None = None
    contest: Contest | None = None  # with the server's line-up
    next_line_up: LineUp = DEFAULT_LINE_UP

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
            daily = await stored(connection, day, guild_id)
            following = await line_ups.chosen(connection, guild_id, day + DAY)
            played = await scores.days_played(connection, guild_id)
            played |= await entries.unscored_days(connection, guild_id)
        if daily is None:
            return Recap([], 0)
        nobody = Visitor(0, guild_id, "")
        return Recap(
            [await self._boards.board(each, nobody) for each in daily.fixtures],
            current_streak(played, day),
            await self._boards.board(daily.puzzle, nobody) if daily.puzzle else None,
            daily.contest,
            following or DEFAULT_LINE_UP,
        )
