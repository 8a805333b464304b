"""Doing what is due. Every step can be repeated safely, so downtime only makes it late."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, datetime

from bot.club.calendar import DAY, Calendar, Clock
from bot.club.play.daily import Dailies
from bot.club.rankings.seasons import Ledger, Period
from bot.club.tournaments.referee import Referee
from bot.model.contests import Contest
from bot.model.posts import Kind
from bot.store import (
    cards,
    contests,
    deadlines,
    entries,
    erasure,
    outbox,
    passes,
    players,
    questions,
    scores,
    servers,
    tournaments,
    traces,
)
from bot.store.database import DAILY, Connection, Database, wait_for_moves

log = logging.getLogger(__name__)

_POSTS_KEPT = 100 * DAY  # longer than anything that could queue one again


class Scheduler:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        calendar: Calendar,
        dailies: Dailies,
        referee: Referee,
        ledger: Ledger,
    ) -> None:
        self._database = database
        self._clock = clock
        self._calendar = calendar
        self._dailies = dailies
        self._referee = referee
        self._ledger = ledger
        self._failed = False

    async def next_due(self) -> datetime:
        """The rollover at the latest, since a player may open a daily at any time before it."""
        self._referee.note_awake()
        rollover = self._calendar.start_of(self._calendar.day_of(self._clock()) + DAY)
        async with self._database.read() as connection:
            return min(await deadlines.earliest(connection) or rollover, rollover)

    async def run(self) -> bool:
        """False if some of it failed."""
        self._failed = False
        now = self._clock()
        async with self._database.claim(DAILY):
            async with self._database.read() as connection:
                closed = await contests.unsettled_dailies(connection, now)
            behind = {guild_id for contest in closed for guild_id in await self._settle_daily(contest)}
        async with self._database.read() as connection:
            events = await tournaments.due(connection, now)
            reminding = await contests.awaiting_reminders(connection, now)
            streaks = any([await entries.any_in(connection, contest) for contest in closed[-1:]])
        if streaks:  # today's is dealt now, so that its reminders have a row
            async with self._alone("Opening the daily"):
                await self._dailies.today()
        for event in events:
            async with self._alone(f"Tournament {event.id}"), self._database.claim(event.guild_id):
                async with self._database.read() as connection:
                    fresh = await tournaments.find(connection, event.guild_id, event.id)
                if fresh:
                    await self._referee.attend(fresh)
        async with self._database.read() as connection:
            seasons = [each for each in await scores.seasons_due(connection, now) if each[0] not in behind]
        for guild_id, month in seasons:
            async with self._alone(f"A season of server {guild_id}"):
                await self._end_season(guild_id, month, now)
        for contest in reminding:
            async with self._alone(f"Reminders for contest {contest.id}"):
                await self._remind(contest)
        await self._purge(now)
        return not self._failed

    @asynccontextmanager
    async def _alone(self, work: str) -> AsyncIterator[None]:
        """One failure stops nothing else. Its row stays due."""
        try:
            yield
        except Exception:
            self._failed = True
            log.exception("%s failed, and will be tried again.", work)

    async def _settle_daily(self, contest: Contest) -> set[int]:
        """Returns the servers for which it failed."""
        # As a write, this waits out any move that was accepted before the close.
        async with self._database.write() as connection:
            await wait_for_moves(connection, contest.id)
            await erasure.clear_spent(connection, contest.id)
            left = set(await entries.servers_in(connection, contest))
        month, last_day = Period.MONTH.around(contest.day)
        for guild_id in sorted(left):
            async with self._alone(f"The daily of server {guild_id}"), self._database.claim(guild_id):
                await self._ledger.rescore(guild_id, contest.closes_at)
                async with self._database.write() as connection:
                    await scores.open_season(
                        connection, guild_id, month, self._calendar.start_of(last_day + DAY)
                    )
                    final = await cards.refresh(connection, contest.id, guild_id, self._clock())
                    await self._tell(connection, guild_id, Kind.RECAP, contest.day, not_before=final)
                left.remove(guild_id)
        if not left:
            async with self._database.write() as connection:
                await contests.change(connection, contest.id, settled=True, remind_at=None)
                await outbox.forget_before(connection, self._clock() - _POSTS_KEPT)
        return left

    async def _end_season(self, guild_id: int, month: date, now: datetime) -> None:
        """Unless a change of zone or hour has since put off the close of its last daily."""
        last_day = Period.MONTH.around(month)[1]
        async with self._database.write() as connection:
            latest = await contests.latest_daily(connection, now)
            ends_at = self._calendar.start_of(last_day + DAY)
            if latest and latest.day <= last_day:
                ends_at = max(ends_at, latest.closes_at)
            if ends_at > now:
                await scores.set_season_due(connection, guild_id, month, ends_at)
                return
        await self._crown(guild_id, month)

    async def _purge(self, now: datetime) -> None:
        async with self._database.read() as connection:
            due = await servers.due_to_go(connection, now)
            lapsed = [each for each in (traces, questions, passes) if await each.any_due(connection, now)]
        if lapsed:
            async with self._alone("Forgetting what has lapsed"), self._database.write() as connection:
                for each in lapsed:
                    await each.forget_due(connection, now)
        for guild_id in due:
            async with (
                self._alone(f"Erasing server {guild_id}"),
                self._database.claim(guild_id),
                self._database.write() as connection,
            ):
                await erasure.erase_server(connection, guild_id)

    async def _crown(self, guild_id: int, month: date) -> None:
        async with self._database.claim(guild_id):
            champions = await self._ledger.deserving(guild_id, month)
            async with self._database.write() as connection:
                await scores.crown(connection, guild_id, month, champions)
                await scores.set_season_due(connection, guild_id, month, None)
                await self._tell(connection, guild_id, Kind.SEASON, month)

    async def _tell(
        self, connection: Connection, guild_id: int, kind: Kind, day: date, not_before: datetime | None = None
    ) -> None:
        if channel_id := (await servers.find(connection, guild_id)).channel_id:
            await outbox.queue(
                connection, kind, (day.toordinal(),), channel_id, guild_id, self._clock(), not_before
            )

    async def _remind(self, contest: Contest) -> None:
        """For everyone who asked. Whether each still needs it is decided as it is sent."""
        async with self._database.write() as connection:
            stage, subject = contest.stage, (contest.id, int(contest.closes_at.timestamp()))
            for player_id in await players.wanting_reminders(
                connection, stage.tournament_id if stage else None
            ):
                await outbox.queue(connection, Kind.REMINDER, subject, player_id, None, self._clock())
            await contests.change(connection, contest.id, remind_at=None)
