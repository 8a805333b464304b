"""The daily: one contest for the whole bot, with a deal of each game of the line-up."""

import asyncio
from dataclasses import dataclass
from datetime import date

from bot.club.calendar import DAY, Calendar, Clock, read_day
from bot.club.play.puzzle import Puzzles
from bot.club.pool import Pool
from bot.club.refusals import NotFound
from bot.model.attempts import Attempt
from bot.model.contests import Contest, Fixture
from bot.model.line_ups import DEFAULT_LINE_UP
from bot.scoring.streaks import current_streak
from bot.solitaire.rules import Rules
from bot.solver.answers import Difficulty
from bot.store import attempts, contests, erasure
from bot.store.database import Connection, Database

_WEEK = (Difficulty.EASY,) * 2 + (Difficulty.MEDIUM,) * 3 + (Difficulty.HARD,) * 2  # from Monday


@dataclass(frozen=True, slots=True)
class Daily:
    contest: Contest
    fixtures: tuple[Fixture, ...]  # of its line-up
    puzzle: Fixture | None = None  # none until it is made; asking to play it makes it, so always offer it

    @property
    def with_puzzle(self) -> tuple[Fixture, ...]:
        return (*self.fixtures, self.puzzle) if self.puzzle else self.fixtures

    def fixture(self, rules: Rules) -> Fixture:
        for fixture in self.fixtures:
            if fixture.deal.rules == rules:
                return fixture
        raise NotFound(f"{rules.name} is not in that day's daily. Play it with {{}}.", "mode:practice")


@dataclass(frozen=True, slots=True)
class Agenda:
    """One player's day."""

    daily: Daily
    attempts: dict[int, Attempt]  # by fixture; of the puzzle, the try that stands
    streak: int
    spent: frozenset[int] = frozenset()  # fixtures whose attempt went with the player's erased data

    def can_play(self, fixture: Fixture) -> bool:
        attempt = self.attempts.get(fixture.id)
        return fixture.id not in self.spent and not (attempt and attempt.finished_at)

    @property
    def suggested(self) -> Fixture | None:
        """A game that is under way, or else the first that is left. Without a streak, the puzzle is first."""
        if not (self.streak or self.attempts):
            return None
        playable = filter(self.can_play, self.daily.fixtures)
        return min(playable, key=lambda each: each.id not in self.attempts, default=None)


class Dailies:
    def __init__(
        self, database: Database, clock: Clock, calendar: Calendar, pool: Pool, puzzles: Puzzles | None = None
    ) -> None:
        self._database = database
        self._clock = clock
        self._calendar = calendar
        self._pool = pool
        self._puzzles = puzzles or Puzzles(database, in_advance=False)
        self._dealing = asyncio.Lock()

    async def today(self) -> Daily:
        """The open daily, dealt now if this is the first call for it."""
        async with self._dealing:  # so that a rush at the rollover draws one pair of deals
            daily = await self._open_daily()
        if daily.puzzle is None:
            self._puzzles.prepare(daily.contest)
        return daily

    async def puzzle(self) -> Fixture:
        """Today's."""
        daily = await self.today()
        return daily.puzzle or await self._puzzles.of(daily.contest)

    async def _open_daily(self) -> Daily:
        now = self._clock()
        day = self._calendar.day_of(now)
        opens_at = self._calendar.start_of(day)
        async with self._database.read() as connection:
            if latest := await contests.latest_daily(connection, now):
                if not latest.closed(now):
                    return await _daily(connection, await contests.daily(connection, latest.day))
                # After a change of zone or hour, a day is neither repeated nor overlapped.
                day, opens_at = max(day, latest.day + DAY), max(opens_at, latest.closes_at)
            while fixtures := await contests.daily(connection, day):  # dealt while the clock ran ahead
                if not (early := await _daily(connection, fixtures)).contest.closed(now):
                    return early
                day, opens_at = day + DAY, early.contest.closes_at
        dealt = await asyncio.gather(
            *(self._pool.draw(rules, _WEEK[day.weekday()], ranked=True) for rules in DEFAULT_LINE_UP)
        )
        async with self._database.write() as connection:
            await contests.open_contest(
                connection, opens_at, self._calendar.start_of(day + DAY), dealt, day=day
            )
            return await _daily(connection, await contests.daily(connection, day))

    async def day_named(self, text: str | None) -> date:
        """A day as someone typed it; today if they typed none."""
        today = (await self.today()).contest.day
        day = today if text is None else read_day(text, today)
        if day > today:
            raise NotFound("{} is still to come. The latest daily is {}.", str(day), str(today))
        return day

    async def named(self, text: str | None) -> Daily:
        day = await self.day_named(text)
        async with self._database.read() as connection:
            if fixtures := await contests.daily(connection, day):
                return await _daily(connection, fixtures)
        raise NotFound("No daily was played on {}. Leave the date out for today's.", str(day))

    async def agenda(self, player_id: int) -> Agenda:
        daily = await self.today()
        async with self._database.read() as connection:
            mine = await attempts.latest_on(connection, player_id, [each.id for each in daily.with_puzzle])
            if daily.puzzle and (
                first := await attempts.first_played(connection, player_id, daily.puzzle.id)
            ):
                mine[daily.puzzle.id] = first
            played = await attempts.days_played(connection, player_id)
            spent = [
                each.id for each in daily.with_puzzle if await erasure.is_spent(connection, each, player_id)
            ]
        return Agenda(daily, mine, current_streak(played, daily.contest.day), frozenset(spent))


async def _daily(connection: Connection, fixtures: list[Fixture]) -> Daily:
    contest = fixtures[0].contest
    assert contest is not None
    return Daily(contest, tuple(fixtures), await contests.puzzle(connection, contest.day))
