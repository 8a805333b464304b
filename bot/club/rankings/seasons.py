"""A server's running account: matchpoints and ratings after each closed deal, and its seasons."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import partial
from itertools import groupby
from statistics import fmean

from cachetools import LRUCache

from bot.club import slow_work
from bot.club.calendar import DAY, Clock
from bot.club.membership import Membership
from bot.club.play.days import Daily
from bot.model.contests import Fixture
from bot.model.line_ups import LineUp
from bot.scoring.matchpoints import shares
from bot.scoring.places import Place, Result, ranked
from bot.scoring.ratings import Rating, rate
from bot.scoring.seasons import Earned, Record, Season, season
from bot.solitaire.rules import Rules
from bot.store import contests, entries, line_ups, players, scores
from bot.store.database import Connection, Database
from bot.store.scores import Scored

_PIECE = 1000  # scores


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL_TIME = "all-time"

    def around(self, day: date) -> tuple[date, date]:
        """Its first and last days."""
        if self is Period.WEEK:
            return day - day.weekday() * DAY, day + (6 - day.weekday()) * DAY
        if self is Period.MONTH:
            return day.replace(day=1), (day.replace(day=28) + 4 * DAY).replace(day=1) - DAY
        return date.min, date.max


@dataclass(frozen=True, slots=True)
class Ladder:
    season: Season
    places: list[tuple[int, Place]]
    names: dict[int, str]

    @property
    def leaders(self) -> list[int]:
        return [player for player, place in self.places if place.place == 1]


class Ledger:
    def __init__(self, database: Database, clock: Clock, membership: Membership | None = None) -> None:
        self._database = database
        self._membership = membership or Membership()
        self._clock = clock
        self._records: LRUCache[tuple[int, LineUp], tuple[int, Record]] = LRUCache(64)

    async def rescore(self, guild_id: int, since: datetime) -> None:
        """Work out again every deal that closed from then on. The caller holds the server's claim."""
        now = self._clock()
        async with self._database.read() as connection:
            asked, since = since, await scores.stale_since(connection, guild_id, since)
            played = [
                (fixture, await entries.results_in_server(connection, fixture, guild_id, now))
                for fixture in await contests.closed_since(connection, guild_id, since, now)
            ]
            replacing = since < asked or await scores.any_since(connection, guild_id, since)
            games = {fixture.deal.rules.key for fixture, _ in played}
            ratings = {game: await scores.ratings(connection, guild_id, game, since) for game in games}
        scored = await slow_work.for_contests(partial(_score, played, ratings))
        # New scores go in a piece at a time, with taps between. Old ones are replaced all at once.
        pieces = (
            [scored] if replacing else [scored[n : n + _PIECE] for n in range(0, len(scored) or 1, _PIECE)]
        )
        for piece in pieces:
            async with self._database.write() as connection:
                if piece is pieces[0]:
                    await scores.rewrite(connection, guild_id, since, piece)
                else:
                    await scores.add(connection, guild_id, piece)

    async def seeding(self, guild_id: int, games: Sequence[Rules], entrants: Sequence[int]) -> list[int]:
        """By rating in those games; equals in their order of entry."""
        async with self._database.read() as connection:
            ratings = [
                await scores.ratings(connection, guild_id, rules.key, self._clock() + DAY) for rules in games
            ]
        return sorted(entrants, key=lambda player: -fmean(each.get(player, Rating()).mu for each in ratings))

    async def ladder(
        self, guild_id: int, games: Sequence[Rules], first: date, last: date, today: Daily | None = None
    ) -> Ladder:
        """The dailies of those days, in those games or else in each day's own line-up.

        If `today` is among them, it counts as it stands.
        """
        games = tuple(games)
        all_time = (first, last) == Period.ALL_TIME.around(first)
        before = await self._all_time(guild_id, games) if all_time else Record()
        async with self._database.read() as connection:
            earned = [] if all_time else await _earned(connection, guild_id, games, first, last)
            if today and first <= today.contest.day <= last and today.contest.day not in before.days:
                counted = games or await line_ups.chosen(connection, guild_id, today.contest.day)
                earned += await self._earned_so_far(
                    connection, guild_id, counted or today.contest.line_up, today
                )
            names = await players.names(connection, guild_id)
        totals = season(earned, 1, before)
        return Ladder(totals, ranked({player: (share,) for player, share in totals.shares.items()}), names)

    async def season_of(self, guild_id: int, month: date) -> Ladder:
        return await self.ladder(guild_id, (), *Period.MONTH.around(month))

    async def deserving(self, guild_id: int, month: date, holders: Collection[int] = ()) -> set[int]:
        """Who takes a season's title: the best of those still in the server. Its holders need not be."""
        gone = self._membership.roll_call(guild_id)
        for _, equals in groupby((await self.season_of(guild_id, month)).places, key=lambda each: each[1]):
            level = {player for player, _ in equals}
            if present := level - await gone(level.difference(holders)):
                return present
        return set()

    async def champions(self, guild_id: int, month: date) -> set[int] | None:
        """None until the season is settled."""
        async with self._database.read() as connection:
            return await scores.champions(connection, guild_id, month)

    async def _earned_so_far(
        self, connection: Connection, guild_id: int, games: LineUp, today: Daily
    ) -> list[Earned]:
        earned = []
        for fixture in (each for each in today.dealt if each.deal.rules in games):
            results = await entries.results_in_server(connection, fixture, guild_id, self._clock())
            parts = shares(results, len(results)).items()
            earned += [Earned(player, today.contest.day, share / len(games)) for player, share in parts]
        return earned

    async def _all_time(self, guild_id: int, games: LineUp) -> Record:
        """Every closed daily. Only a void or an erasure has them all read again."""
        # The claim waits out a void whose scores are still being rewritten.
        async with self._database.claim(guild_id), self._database.read() as connection:
            # From the database, since another process may have made the change.
            voids = await scores.voids_applied(connection, guild_id)
            voids_then, record = self._records.get((guild_id, games), (voids, Record()))
            if (
                voids != voids_then
                or record.shares.keys() - (await players.names(connection, guild_id)).keys()
            ):
                record = Record()
            first = max(record.days) + DAY if record.days else date.min
            earned = await _earned(connection, guild_id, games, first, date.max)
        record = record.plus(earned, 1)
        self._records[guild_id, games] = voids, record
        return record


async def _earned(
    connection: Connection, guild_id: int, games: LineUp, first: date, last: date
) -> list[Earned]:
    """Each player's share of each day."""
    runs = [(first, last, games)] if games else await line_ups.runs(connection, guild_id, first, last)
    return [
        each
        for start, end, counted in runs
        for each in await scores.earned(
            connection, guild_id, [rules.key for rules in counted], start, end, out_of=len(counted)
        )
    ]


def _score(
    played: list[tuple[Fixture, dict[int, Result]]], ratings: dict[str, dict[int, Rating]]
) -> list[Scored]:
    scored = []
    for fixture, results in played:
        running = ratings[fixture.deal.rules.key]
        running |= rate(results, running)
        scored += [
            Scored(fixture, p, share, running[p]) for p, share in shares(results, len(results)).items()
        ]
    return scored
