"""Duels: a challenge, its answer, and two players' record against each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.club.calendar import DAY, Clock
from bot.club.refusals import BadInput, LimitReached, NotFound, NotPermitted
from bot.club.servers import server_of
from bot.club.solver_queue import require_solver
from bot.club.tournaments.entering import Tournaments
from bot.club.tournaments.referee import Referee
from bot.model.players import Visitor
from bot.model.tournaments import LIVE, Entrant, Format, State, Terms, Tournament
from bot.solitaire.rules import Rules
from bot.store import players, tournaments
from bot.store.database import Database

LAPSE = DAY
MOST_WAITING = 3
MOST_A_DAY = 20


class DuelOpen(LimitReached):
    def __init__(self, duel: Tournament) -> None:
        super().__init__("You two have a duel open already. Finish that one first.")
        self.duel = duel


@dataclass(frozen=True, slots=True)
class HeadToHead:
    wins: int
    losses: int
    draws: int


class Duels:
    def __init__(self, database: Database, clock: Clock, events: Tournaments, referee: Referee) -> None:
        self._database = database
        self._clock = clock
        self._events = events
        self._referee = referee

    async def challenge(
        self,
        challenger: Visitor,
        opponent: Visitor,
        channel_id: int,
        games: Sequence[Rules],
        deals: int,
        duration: timedelta,
    ) -> Tournament:
        guild_id, now = server_of(challenger), self._clock()
        if opponent.player_id == challenger.player_id:
            raise BadInput("You can't duel yourself. For a game alone, {} with {}.", "/play", "mode:practice")
        for rules in games:
            require_solver(rules)
        terms = Terms("Duel", Format.DUEL, tuple(games), deals, duration, blind=True, cap=2)
        async with self._database.claim(guild_id), self._database.write() as connection:
            recent = [
                (duel, await tournaments.entrants_of(connection, duel))
                for duel in await tournaments.duels_of(connection, guild_id, challenger.player_id)
                if duel.state in LIVE or now < duel.starts_at + LAPSE
            ]
            self._check_manners(challenger.player_id, opponent.player_id, recent)
            await players.introduce(connection, guild_id, opponent.player_id, opponent.name)
            duel = await tournaments.create(connection, guild_id, channel_id, terms, now + LAPSE, now)
            for each in (challenger, opponent):
                await tournaments.enter(connection, duel.id, each.player_id)
        return duel

    async def answer(self, duel: Tournament, player_id: int, *, accept: bool) -> Tournament:
        """The one challenged accepts or declines. The challenger can only withdraw."""
        async with self._events.claimed(duel) as duel:
            challenger, opponent = await self.sides(duel)
            if player_id not in (challenger.player_id, opponent.player_id):
                raise NotPermitted("That challenge is for somebody else. Start your own with {}.", "/duel")
            if duel.state is State.SCHEDULED and self._clock() < duel.starts_at and accept:
                if player_id == challenger.player_id:
                    raise NotPermitted("It is for your opponent to accept.")
                await self._referee.start(duel)
            elif duel.state is State.SCHEDULED:
                async with self._database.write() as connection:
                    await tournaments.change(connection, duel.id, state=State.CANCELLED, due_at=None)
        return await self._events.find(duel.guild_id, duel.id)

    async def sides(self, duel: Tournament) -> list[Entrant]:
        """The challenger comes first."""
        async with self._database.read() as connection:
            return await tournaments.entrants_of(connection, duel)

    async def rival_in(self, duel: Tournament, player_id: int) -> Visitor:
        """Whom a player would meet in a rematch."""
        others = [each for each in await self.sides(duel) if each.player_id != player_id]
        if len(others) != 1:
            raise NotPermitted("A rematch is for the two who played. Start your own with {}.", "/duel")
        return Visitor(others[0].player_id, duel.guild_id, others[0].name)

    async def latest(self, guild_id: int, player_id: int, opponent_id: int) -> Tournament:
        """The last that these two began."""
        async with self._database.read() as connection:
            between = await tournaments.duels_of(connection, guild_id, player_id, opponent_id)
        begun = [duel for duel in between if duel.state in (State.RUNNING, State.FINISHED)]
        if not begun or player_id == opponent_id:
            raise NotFound("Those two have played no duel in this server.")
        return begun[0]

    async def record(self, guild_id: int, player_id: int, opponent_id: int) -> HeadToHead:
        async with self._database.read() as connection:
            between = await tournaments.duels_of(connection, guild_id, player_id, opponent_id)
            played = {duel.id for duel in between if duel.state is State.FINISHED}
            wins, losses = [
                len(played & {duel.id for duel in await tournaments.won_by(connection, guild_id, each)})
                for each in (player_id, opponent_id)
            ]
        return HeadToHead(wins, losses, len(played) - wins - losses)

    def _check_manners(
        self, challenger: int, opponent: int, recent: Sequence[tuple[Tournament, list[Entrant]]]
    ) -> None:
        waiting = today = 0
        for duel, (first, second) in recent:
            mine, theirs = first.player_id == challenger, opponent in (first.player_id, second.player_id)
            if theirs and duel.state in LIVE:
                raise DuelOpen(duel)
            if theirs and mine and duel.state is State.CANCELLED:
                again = duel.starts_at + LAPSE
                raise LimitReached(
                    "Your last challenge to them was not taken up. You can ask again {}.", again
                )
            waiting += mine and duel.state is State.SCHEDULED
            today += mine and self._clock() < duel.starts_at  # others can't use up one's allowance
        if waiting >= MOST_WAITING:
            raise LimitReached(f"You have {MOST_WAITING} challenges waiting. Let one be answered first.")
        if today >= MOST_A_DAY:
            raise LimitReached(f"That is {MOST_A_DAY} challenges in a day, the limit. Come back tomorrow.")
