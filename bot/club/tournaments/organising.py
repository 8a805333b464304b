"""What an organiser can do: create, extend, cancel and void."""

import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.club.calendar import DAY, Calendar, Clock
from bot.club.rankings.seasons import Ledger, Period
from bot.club.refusals import Refusal
from bot.club.tournaments.entering import Tournaments, folded
from bot.club.tournaments.referee import announce, settle
from bot.club.tournaments.scoresheet import read_sheet
from bot.model.contests import Fixture
from bot.model.posts import Kind
from bot.model.results import Void
from bot.model.tournaments import LIVE, Format, State, Terms, Tournament
from bot.store import contests, entries, outbox, scores, tournaments, voids
from bot.store.database import Connection, Database

log = logging.getLogger(__name__)

MAX_LIVE = 10
MAX_NAME = 60
MAX_REASON = 200
_LONGEST_ROUND = 62 * DAY
_VOIDABLE = 62 * DAY  # everything since must be worked out again


class Organising:
    def __init__(
        self, database: Database, clock: Clock, calendar: Calendar, events: Tournaments, ledger: Ledger
    ) -> None:
        self._database = database
        self._clock = clock
        self._calendar = calendar
        self._events = events
        self._ledger = ledger

    async def create(
        self, guild_id: int, channel_id: int, terms: Terms, starts_at: datetime | None
    ) -> Tournament:
        """Without a start, a duplicate event opens now, and the others take entries for one round's time."""
        now = self._clock()
        duplicate = terms.format is Format.DUPLICATE
        starts_at = starts_at or (now if duplicate else now + terms.duration)
        _check(terms)
        if not duplicate and starts_at <= now:
            raise Refusal(
                "Players need time to enter before the draw. Give a later `start`, or leave it out."
            )
        async with self._database.claim(guild_id), self._database.write() as connection:
            live = await tournaments.of_server(connection, guild_id, 0)
            if len(live) >= MAX_LIVE:
                raise Refusal(
                    f"A server can have {MAX_LIVE} tournaments on at once. "
                    "Cancel one, or wait for one to end."
                )
            if any(folded(each.terms.name) == folded(terms.name) for each in live):
                raise Refusal("A tournament of that name is already on. Choose another name.")
            created = await tournaments.create(connection, guild_id, channel_id, terms, starts_at, starts_at)
            if starts_at > now:  # otherwise its opening is its announcement
                await announce(connection, created, Kind.ANNOUNCEMENT, now)
        return created

    async def extend(self, tournament: Tournament, more: timedelta) -> datetime:
        """Put off the round's close, or the start if it has not begun. Returns the new deadline."""
        async with self._events.claimed(tournament) as tournament, self._database.write() as connection:
            now, rounds = self._clock(), await contests.rounds(connection, tournament.id)
            if tournament.state not in LIVE or (rounds and rounds[-1].closed(now)):
                raise Refusal("That has closed and its deals are no longer secret, so it can't be extended.")
            deadline = (rounds[-1].closes_at if rounds else tournament.starts_at) + more
            if not rounds:
                await tournaments.change(connection, tournament.id, starts_at=deadline, due_at=deadline)
            elif deadline - rounds[-1].opens_at > _LONGEST_ROUND:
                raise Refusal(f"A round can last {_LONGEST_ROUND.days} days at most. Extend it by less.")
            else:
                reminder = contests.reminder_for(rounds[-1].opens_at, deadline)
                await contests.change(connection, rounds[-1].id, closes_at=deadline, remind_at=reminder)
            await announce(connection, tournament, Kind.EXTENSION, now, int(deadline.timestamp()))
        return deadline

    async def cancel(self, tournament: Tournament) -> None:
        """It ends now, with no champion and no successor, and counts for nobody's rating."""
        async with self._events.claimed(tournament) as tournament:
            async with self._database.write() as connection:
                if tournament.state not in LIVE:
                    raise Refusal("That tournament is already over.")
                now, rounds = self._clock(), await contests.rounds(connection, tournament.id)
                if rounds:
                    await contests.change(connection, rounds[-1].id, closes_at=min(now, rounds[-1].closes_at))
                    await settle(connection, rounds[-1].id)
                    await scores.mark_stale(connection, tournament.guild_id, rounds[0].closes_at)
                await tournaments.change(connection, tournament.id, state=State.CANCELLED, due_at=None)
                await announce(connection, tournament, Kind.CANCELLATION, now)
            await self._ledger.rescore(tournament.guild_id, now)

    async def deals_of(
        self, tournament: Tournament, round_number: int | None, deal: int | None
    ) -> list[Fixture]:
        """Those of that round, by default the latest; or just one of them."""
        async with self._database.read() as connection:
            rounds = await contests.rounds(connection, tournament.id)
            if not rounds or (round_number or 1) > len(rounds):
                raise Refusal("That round has not been played.")
            fixtures = await contests.of_contest(connection, rounds[(round_number or 0) - 1].id)
        if deal and deal > len(fixtures):
            raise Refusal(f"The deals of that round are numbered 1 to {len(fixtures)}.")
        return [fixtures[deal - 1]] if deal else fixtures

    async def void(
        self, void: Void, fixtures: Sequence[Fixture], channel_id: int, *, remove: bool = False
    ) -> int:
        """Strike out a player on some deals of one contest, and say how many. `remove` withdraws them too."""
        contest, guild_id, now = fixtures[0].contest, void.guild_id, self._clock()
        assert contest is not None
        if not 0 < len(void.reason) <= MAX_REASON:
            raise Refusal(f"Give a reason of 1 to {MAX_REASON} characters.")
        if now - contest.closes_at > _VOIDABLE:
            raise Refusal(f"Results more than {_VOIDABLE.days} days old are final.")
        async with self._database.claim(guild_id):
            async with self._database.write() as connection:
                struck = [each.id for each in fixtures if await _can_strike(connection, void, each)]
                if not struck:
                    raise Refusal(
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
        await tournaments.crown(connection, event.id, (await read_sheet(connection, event, now)).champions())
    elif event and event.state is State.RUNNING:
        await tournaments.change(connection, event.id, due_at=now)


def _check(terms: Terms) -> None:
    if not 0 < len(terms.name) <= MAX_NAME or not any(
        c.isprintable() and not c.isspace() for c in terms.name
    ):
        raise Refusal(f"Give the tournament a name of 1 to {MAX_NAME} characters.")
    if terms.rounds and terms.format is not Format.SWISS:
        raise Refusal("Only a Swiss event has a choice of `rounds`. Leave it out, or set `format` to swiss.")
    if terms.every_days and terms.format is Format.DUPLICATE and terms.duration > terms.every_days * DAY:
        raise Refusal("It would still be on when it is due to repeat. Give a shorter `duration`.")
