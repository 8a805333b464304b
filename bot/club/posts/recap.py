"""The facts behind the posts that are not about one tournament."""

from dataclasses import dataclass
from datetime import date

from bot.club.calendar import DAY, Clock
from bot.club.rankings.boards import Board, Boards
from bot.model.contests import Contest, Fixture
from bot.model.players import Visitor
from bot.model.results import Void
from bot.scoring.streaks import current_streak
from bot.store import attempts, contests, players, scores, tournaments, voids
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Recap:
    boards: list[Board]
    streak: int  # the server's


@dataclass(frozen=True, slots=True)
class Reminder:
    contest: Contest
    at_stake: int  # days of a streak, or deals left in a round


@dataclass(frozen=True, slots=True)
class Strike:
    void: Void
    fixture: Fixture
    player: str
    organiser: str


class News:
    def __init__(self, database: Database, clock: Clock, boards: Boards) -> None:
        self._database = database
        self._clock = clock
        self._boards = boards

    async def recap(self, guild_id: int, day: date) -> Recap:
        async with self._database.read() as connection:
            fixtures = await contests.daily(connection, day)
            played = await scores.days_played(connection, guild_id)
        nobody = Visitor(0, guild_id, "")
        return Recap([await self._boards.of(each, nobody) for each in fixtures], current_streak(played, day))

    async def strike(self, guild_id: int, fixture_id: int, player_id: int) -> Strike | None:
        async with self._database.read() as connection:
            void = await voids.find(connection, guild_id, fixture_id, player_id)
            fixture = await contests.fixture(connection, fixture_id)
            names = await players.names(connection, guild_id)
        if void is None or fixture is None:
            return None
        return Strike(void, fixture, names[player_id], names.get(void.organiser_id, "an organiser"))

    async def reminder(self, contest_id: int, player_id: int) -> Reminder | None:
        """None if the player has nothing to lose there, or no longer wants to hear of it."""
        async with self._database.read() as connection:
            fixtures = await contests.of_contest(connection, contest_id)
            contest = fixtures[0].contest if fixtures else None
            if (
                not contest
                or contest.closed(self._clock())
                or not (await players.prefer(connection, player_id)).reminders
            ):
                return None
            if contest.stage is None:
                played = await attempts.days_played(connection, player_id)
                at_stake = (
                    current_streak(played, contest.day)
                    if contest.day not in played and contest.day - DAY in played
                    else 0
                )
            else:
                matches = await tournaments.matches_of(connection, contest_id)
                playing = not matches or any(player_id in each.players for each in matches if each.second)
                mine = await attempts.latest_on(connection, player_id, [each.id for each in fixtures])
                at_stake = playing * (
                    len(fixtures) - sum(each.finished_at is not None for each in mine.values())
                )
        return Reminder(contest, at_stake) if at_stake else None
