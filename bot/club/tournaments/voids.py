"""Striking a player's results out of one server's standings."""

import logging
from collections.abc import Sequence
from datetime import datetime

from bot.club.calendar import DAY, Calendar, Clock
from bot.club.rankings.seasons import Ledger, Period
from bot.club.refusals import BadInput, NotFound, NotPermitted, TooLate
from bot.club.servers import server_of
from bot.club.tournaments.formats import format_of
from bot.club.tournaments.scoresheet import read_sheet
from bot.model.contests import Fixture
from bot.model.players import Visitor
from bot.model.posts import Kind
from bot.model.results import Void
from bot.model.tournaments import State, Tournament
from bot.store import contests, entries, outbox, scores, tournaments, voids
from bot.store.database import Connection, Database

log = logging.getLogger(__name__)

MAX_REASON = 200

_VOIDABLE = 62 * DAY  # everything since must be worked out again


class Voids:
    """One organiser's, in their own server."""

    def __init__(
        self, database: Database, clock: Clock, calendar: Calendar, ledger: Ledger, organiser: Visitor
    ) -> None:
        self._database = database
        self._clock = clock
        self._calendar = calendar
        self._ledger = ledger
        self._organiser = organiser

    async def deals_of(
        self, tournament: Tournament, round_number: int | None, deal: int | None
    ) -> list[Fixture]:
        """Those of that round, by default the latest; or just one of them."""
        async with self._database.read() as connection:
            rounds = await contests.rounds(connection, tournament.id)
            if not rounds or (round_number or 1) > len(rounds):
                raise NotFound("That round has not been played.")
            fixtures = await contests.of_contest(connection, rounds[(round_number or 0) - 1].id)
        if deal and deal > len(fixtures):
            raise BadInput(f"The deals of that round are numbered 1 to {len(fixtures)}.")
        return [fixtures[deal - 1]] if deal else fixtures

    async def strike_out(
        self,
        player_id: int,
        reason: str,
        fixtures: Sequence[Fixture],
        channel_id: int,
        *,
        remove: bool = False,
    ) -> int:
        """Strike out a player on some deals of one contest, and say how many. `remove` withdraws them too."""
        contest, guild_id, now = fixtures[0].contest, server_of(self._organiser), self._clock()
        assert contest is not None
        void = Void(guild_id, player_id, self._organiser.player_id, " ".join(reason.split()), now)
        if contest.stage and contest.stage.guild_id != guild_id:
            raise NotPermitted("That deal belongs to another server's tournament.")
        if not 0 < len(void.reason) <= MAX_REASON:
            raise BadInput(f"Give a reason of 1 to {MAX_REASON} characters.")
        if now - contest.closes_at > _VOIDABLE:
            raise TooLate(f"Results more than {_VOIDABLE.days} days old are final.")
        async with self._database.claim(guild_id):
            async with self._database.write() as connection:
                struck = [each.id for each in fixtures if await _can_strike(connection, void, each)]
                if not struck:
                    raise NotFound(
                        "That member has no result there to strike out. Check the round or the day."
                    )
                await voids.add(connection, void, struck)
                await scores.mark_stale(connection, guild_id, contest.closes_at)
                subject = (struck[0], void.player_id, len(struck))
                await outbox.queue(connection, Kind.VOID, subject, channel_id, guild_id, now)
                if contest.stage:
                    if remove:
                        await tournaments.withdraw(connection, contest.stage.tournament_id, void.player_id)
                    await _reconsider(connection, guild_id, contest.stage.tournament_id, now)
            log.info(
                "Server %s: %s voided deals %s of player %s.",
                guild_id,
                void.organiser_id,
                struck,
                void.player_id,
            )
            await self._ledger.rescore(guild_id, now)
            if contest.stage is None and Period.MONTH.around(contest.day)[1] < self._calendar.day_of(now):
                month = contest.day.replace(day=1)
                leaders = (await self._ledger.season_of(guild_id, month)).leaders
                async with self._database.write() as connection:
                    await scores.crown(connection, guild_id, month, leaders)
        return len(struck)


async def _can_strike(connection: Connection, void: Void, fixture: Fixture) -> bool:
    """A daily takes a result. In a tournament a place is enough, or a cheat could just play on."""
    if not (fixture.contest and fixture.stage):
        return void.player_id in await entries.results_in_server(
            connection, fixture, void.guild_id, void.voided_at
        )
    if await voids.find(connection, void.guild_id, fixture.id, void.player_id):
        return False
    if matches := await tournaments.matches_of(connection, fixture.contest.id):
        return any(void.player_id in match.players for match in matches)
    return await tournaments.ever_entered(connection, fixture.stage.tournament_id, void.player_id)


async def _reconsider(connection: Connection, guild_id: int, tournament_id: int, now: datetime) -> None:
    event = await tournaments.find(connection, guild_id, tournament_id)
    if event and event.state is State.FINISHED:
        sheet = await read_sheet(connection, event, now)
        await tournaments.crown(connection, event.id, format_of(event).champions(sheet))
    elif event and event.state is State.RUNNING:
        await tournaments.change(connection, event.id, due_at=now)
