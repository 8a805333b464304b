"""What an organiser can do: create, extend, cancel and void."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime, timedelta

from bot.club.calendar import DAY, Calendar, Clock
from bot.club.rankings.seasons import Ledger
from bot.club.refusals import BadInput, LimitReached, TooLate
from bot.club.servers import server_of
from bot.club.solver_queue import require_solver
from bot.club.tournaments.entering import Tournaments, folded, has_begun
from bot.club.tournaments.formats import FORMATS
from bot.club.tournaments.referee import announce, settle
from bot.club.tournaments.voids import Voids
from bot.model.names import legible
from bot.model.players import Visitor
from bot.model.posts import Kind
from bot.model.tournaments import LIVE, State, Terms, Tournament
from bot.store import contests, scores, tournaments
from bot.store.database import Database

MAX_LIVE = 10
MAX_NAME = 60
_LONGEST_ROUND = 62 * DAY


class Organiser:
    """One member's powers in one server. `Club.organiser` gives them to those who may have them."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        calendar: Calendar,
        events: Tournaments,
        ledger: Ledger,
        visitor: Visitor,
    ) -> None:
        self._database = database
        self._clock = clock
        self.guild_id = server_of(visitor)
        self.voids = Voids(database, clock, calendar, ledger, visitor)
        self._events = events
        self._ledger = ledger

    async def create(self, channel_id: int, terms: Terms, starts_at: datetime | None) -> Tournament:
        """Without a start, one with late entry opens now; the others take entries for one round's time."""
        now, guild_id, late_entry = self._clock(), self.guild_id, FORMATS[terms.format].late_entry
        starts_at = starts_at or (now if late_entry else now + terms.duration)
        terms = replace(terms, name=legible(terms.name))
        _check(terms)
        if not late_entry and starts_at <= now:
            raise BadInput(
                "Players need time to enter before the draw. Give a later {}, or leave it out.", "start"
            )
        async with self._database.claim(guild_id), self._database.write() as connection:
            live = await tournaments.of_server(connection, guild_id, 0)
            if len(live) >= MAX_LIVE:
                raise LimitReached(
                    f"A server can have {MAX_LIVE} tournaments on at once. "
                    "Cancel one, or wait for one to end."
                )
            if any(folded(each.terms.name) == folded(terms.name) for each in live):
                raise BadInput("A tournament of that name is already on. Choose another name.")
            created = await tournaments.create(connection, guild_id, channel_id, terms, starts_at, starts_at)
            if starts_at > now:  # otherwise its opening is its announcement
                await announce(connection, created, Kind.ANNOUNCEMENT, now)
        return created

    async def extend(self, tournament: Tournament, more: timedelta) -> datetime:
        """Put off the round's close, or the start if it has not begun. Returns the new deadline."""
        async with self._claimed(tournament) as tournament, self._database.write() as connection:
            now, rounds = self._clock(), await contests.rounds(connection, tournament.id)
            if tournament.state not in LIVE or (rounds and rounds[-1].closed(now)):
                raise TooLate("That has closed and its deals are no longer secret, so it can't be extended.")
            deadline = (rounds[-1].closes_at if rounds else tournament.starts_at) + more
            if not rounds:
                await tournaments.change(connection, tournament.id, starts_at=deadline, due_at=deadline)
            elif deadline - rounds[-1].opens_at > _LONGEST_ROUND:
                raise BadInput(f"A round can last {_LONGEST_ROUND.days} days at most. Extend it by less.")
            else:
                reminder = contests.reminder_for(rounds[-1].opens_at, deadline)
                await contests.change(connection, rounds[-1].id, closes_at=deadline, remind_at=reminder)
            await announce(connection, tournament, Kind.EXTENSION, now, int(deadline.timestamp()))
        return deadline

    async def cancel(self, tournament: Tournament) -> None:
        """It ends now, with no champion and no successor, and counts for nobody's rating."""
        async with self._claimed(tournament) as tournament:
            async with self._database.write() as connection:
                if tournament.state not in LIVE:
                    raise TooLate("That tournament is already over.")
                now, rounds = self._clock(), await contests.rounds(connection, tournament.id)
                if rounds:
                    await contests.change(connection, rounds[-1].id, closes_at=min(now, rounds[-1].closes_at))
                    await settle(connection, rounds[-1].id)
                    await scores.mark_stale(connection, tournament.guild_id, rounds[0].closes_at)
                await tournaments.change(connection, tournament.id, state=State.CANCELLED, due_at=None)
                await announce(connection, tournament, Kind.CANCELLATION, now)
            await self._ledger.rescore(tournament.guild_id, now)

    async def to_void_in(self, typed: str | None, player_id: int, *, remove: bool) -> Tournament:
        """A void is for good, so it never guesses between two tournaments that it could apply to."""
        entered = await self.voids.reach(player_id)
        return await self._events.named(
            self.guild_id,
            typed,
            lambda each: each.id in entered and (remove or has_begun(each)),
            only_if_sole=True,
        )

    @asynccontextmanager
    async def _claimed(self, tournament: Tournament) -> AsyncIterator[Tournament]:
        async with self._database.claim(self.guild_id):
            yield await self._events.find(self.guild_id, tournament.id)


def _check(terms: Terms) -> None:
    for rules in terms.games:
        require_solver(rules)
    if not 0 < len(terms.name) <= MAX_NAME:
        raise BadInput(f"Give the tournament a name of 1 to {MAX_NAME} characters.")
    if terms.rounds and not FORMATS[terms.format].rounds_chosen:
        raise BadInput(
            "Only a Swiss event has a choice of {}. Leave it out, or set {} to swiss.", "rounds", "format"
        )
    if terms.every_days and FORMATS[terms.format].late_entry and terms.duration > terms.every_days * DAY:
        raise BadInput("It would still be on when it is due to repeat. Give a shorter {}.", "duration")
