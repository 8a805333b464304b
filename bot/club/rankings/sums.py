"""Each player's share of each day in a server, and summing up the older days for its all-time boards."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from functools import partial

from bot.club import slow_work
from bot.club.calendar import DAY
from bot.model.line_ups import LineUp
from bot.scoring.seasons import Earned, Record
from bot.store import line_ups, scores, server_sums
from bot.store.database import Connection, Database
from bot.store.server_sums import LINE_UP

_MOST_UNSUMMED_DAYS, _MOST_UNSUMMED_SCORES = 14, 1500
_READ_AT_ONCE = 2000  # scores
_WRITTEN_AT_ONCE = 200  # players' shares


async def earned(
    connection: Connection, guild_id: int, games: LineUp, first: date, last: date
) -> list[Earned]:
    """In those games, or else in each day's own line-up."""
    runs = [(first, last, games)] if games else await line_ups.runs(connection, guild_id, first, last)
    return [
        each
        for start, end, counted in runs
        for each in await scores.earned(
            connection, guild_id, [rules.key for rules in counted], start, end, out_of=len(counted)
        )
    ]


async def all_time(connection: Connection, guild_id: int, games: LineUp) -> tuple[Record, list[Earned]]:
    """What is summed, and what has been earned since. The caller holds the server's claim."""
    summed = await server_sums.days(connection, guild_id) if len(games) < 2 else {}  # an old button has two
    record = await server_sums.record(connection, guild_id, games[0].key if games else LINE_UP, summed)
    first = server_sums.last_of(summed) + DAY
    return record, await earned(connection, guild_id, games, first, date.max)


async def plan(connection: Connection, sizes: Mapping[int, int], now: datetime) -> None:
    """Given each server's scores a day. A busier one's turn comes sooner, and none comes at the rollover."""

    def wait(guild_id: int, size: int) -> timedelta:
        longest = DAY * max(min(_MOST_UNSUMMED_SCORES // size, _MOST_UNSUMMED_DAYS), 1)
        return longest - timedelta(hours=1, milliseconds=guild_id % 79_199_993)  # a prime, of about 22 hours

    await server_sums.plan(connection, {each: now + wait(each, size) for each, size in sizes.items()})


async def sum_up(database: Database, guild_id: int) -> None:
    """Add every day that has been scored since the last time. The caller holds the server's claim."""
    records: dict[str, Record] = {}
    changed: set[tuple[str, int]] = set()
    async with database.read() as connection:
        summed = await server_sums.days(connection, guild_id)
        through = await scores.last_daily_close(connection, guild_id)
        after = server_sums.last_of(summed)
        while last := await scores.day_reached(connection, guild_id, after, _READ_AT_ONCE):
            new: dict[str, list[Earned]] = defaultdict(list)
            for game, each in await scores.by_game(connection, guild_id, after + DAY, last):
                new[game].append(each)
            if counted := await earned(connection, guild_id, (), after + DAY, last):
                new[LINE_UP] = counted
            for game, shares in new.items():
                if game not in records:
                    records[game] = await server_sums.record(connection, guild_id, game, summed)
                records[game] = await slow_work.for_contests(partial(records[game].plus, shares, 1))
                changed.update((game, each.player) for each in shares)
            after = last
    rows = [(game, player, records[game].shares[player]) for game, player in sorted(changed)]
    starts = range(0, len(rows) or 1, _WRITTEN_AT_ONCE)
    for start in starts:
        async with database.write() as connection:
            if start == starts[0]:
                await server_sums.begin(connection, guild_id, afresh=not summed)
            await server_sums.put_shares(connection, guild_id, rows[start : start + _WRITTEN_AT_ONCE])
            if start == starts[-1]:
                days = {game: each.days for game, each in records.items()}
                await server_sums.finish(connection, guild_id, days, through)
