"""Matchpoints and ratings as of each closed deal, and the seasons that they add up to."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from bot.model.contests import Fixture
from bot.scoring.ratings import Rating
from bot.scoring.seasons import Earned
from bot.store.database import Connection, insert_many, upsert
from bot.store.servers import change as change_server
from bot.store.tables import members, scores, season_champions, seasons, servers, voids


class Scored(NamedTuple):
    fixture: Fixture
    player_id: int
    share: float
    rating: Rating  # after the deal


async def ratings(connection: Connection, guild_id: int, game: str, before: datetime) -> dict[int, Rating]:
    """Each member's last. It is looked up for each, so the length of the history does not matter."""
    # Not a join: the planner would start that from the scores, and read them all.
    last = (
        select(column)
        .filter_by(guild_id=guild_id, game=game, player_id=members.c.player_id)
        .where(scores.c.closed_at < before)
        .order_by(scores.c.closed_at.desc(), scores.c.deal_id.desc())
        .limit(1)
        .correlate(members)
        .scalar_subquery()
        for column in scores.c["mu", "sigma", "rated"]
    )
    rows = await connection.execute(select(members.c.player_id, *last).where(members.c.guild_id == guild_id))
    return {player: Rating(mu, sigma, rated) for player, mu, sigma, rated in rows if rated is not None}


async def stale_since(connection: Connection, guild_id: int, at_latest: datetime) -> datetime:
    marked = await connection.scalar(select(servers.c.stale_since).filter_by(guild_id=guild_id))
    return min(marked or at_latest, at_latest)


async def mark_stale(connection: Connection, guild_id: int, since: datetime) -> None:
    """If a crash then prevents the rewrite, the server's next one goes back this far."""
    await change_server(connection, guild_id, stale_since=await stale_since(connection, guild_id, since))


async def rewrite(connection: Connection, guild_id: int, since: datetime, scored: Iterable[Scored]) -> None:
    await connection.execute(update(servers).filter_by(guild_id=guild_id).values(stale_since=None))
    await connection.execute(delete(scores).where(scores.c.guild_id == guild_id, scores.c.closed_at >= since))
    await add(connection, guild_id, scored)


async def any_since(connection: Connection, guild_id: int, since: datetime) -> bool:
    query = select(scores.c.deal_id).where(scores.c.guild_id == guild_id, scores.c.closed_at >= since)
    return await connection.scalar(query.limit(1)) is not None


async def add(connection: Connection, guild_id: int, scored: Iterable[Scored]) -> None:
    rows = [
        {
            "guild_id": guild_id,
            "player_id": player_id,
            "game": fixture.deal.rules.key,
            "closed_at": contest.closes_at,
            "deal_id": fixture.id,
            "day": None if contest.stage else contest.day,
            "share": share,
            "mu": rating.mu,
            "sigma": rating.sigma,
            "rated": rating.deals,
        }
        for fixture, player_id, share, rating in scored
        if (contest := fixture.contest)
    ]
    if rows:
        await insert_many(connection, scores, rows)


async def earned(
    connection: Connection, guild_id: int, games: Collection[str], first: date, last: date, out_of: int = 1
) -> list[Earned]:
    """In the dailies of those days: each player's total for each day, divided by `out_of`."""
    query = select(scores.c.player_id, scores.c.day, func.sum(scores.c.share))
    query = query.where(
        scores.c.guild_id == guild_id, scores.c.day.between(first, last), scores.c.game.in_(games)
    )
    return [
        Earned(player, day, total / out_of)
        for player, day, total in await connection.execute(query.group_by(scores.c.player_id, scores.c.day))
    ]


async def voids_applied(connection: Connection, guild_id: int) -> int:
    """Negative while the scores have yet to follow the last of them."""
    count = await connection.scalar(select(func.count()).select_from(voids).filter_by(guild_id=guild_id)) or 0
    stale = await connection.scalar(select(servers.c.stale_since).filter_by(guild_id=guild_id))
    return -count if stale else count


async def days_played(connection: Connection, guild_id: int) -> set[date]:
    query = select(scores.c.day).distinct().where(scores.c.guild_id == guild_id, scores.c.day.is_not(None))
    return set(await connection.scalars(query))


async def history(
    connection: Connection, guild_id: int, player_id: int, game: str
) -> list[tuple[datetime, Rating]]:
    query = select(*scores.c["closed_at", "mu", "sigma", "rated"]).filter_by(
        guild_id=guild_id, player_id=player_id, game=game
    )
    rows = await connection.execute(
        query.where(scores.c.rated > 0).order_by(scores.c.closed_at, scores.c.deal_id)
    )
    return [(closed_at, Rating(*rating)) for closed_at, *rating in rows]


async def open_season(connection: Connection, guild_id: int, month: date, ends_at: datetime) -> None:
    query = upsert(connection, seasons).values(guild_id=guild_id, month=month, due_at=ends_at)
    await connection.execute(query.on_conflict_do_nothing())


async def seasons_due(connection: Connection, now: datetime) -> list[tuple[int, date]]:
    query = select(seasons.c.guild_id, seasons.c.month).where(seasons.c.due_at <= now)
    return [(guild_id, month) for guild_id, month in await connection.execute(query)]


async def set_season_due(connection: Connection, guild_id: int, month: date, due_at: datetime | None) -> None:
    await connection.execute(update(seasons).filter_by(guild_id=guild_id, month=month).values(due_at=due_at))


async def crown(connection: Connection, guild_id: int, month: date, champions: Collection[int]) -> None:
    """Name a season's champions, in place of any named before."""
    season = {"guild_id": guild_id, "month": month}
    await connection.execute(delete(season_champions).filter_by(**season))
    if champions:
        await connection.execute(
            insert(season_champions), [season | {"player_id": each} for each in champions]
        )


async def champions(connection: Connection, guild_id: int, month: date) -> set[int] | None:
    """None until the season is settled."""
    season = {"guild_id": guild_id, "month": month}
    if await connection.scalar(select(seasons.c.due_at).filter_by(**season)):
        return None
    return set(await connection.scalars(select(season_champions.c.player_id).filter_by(**season)))


async def seasons_won(connection: Connection, guild_id: int, player_id: int) -> list[date]:
    query = select(season_champions.c.month).filter_by(guild_id=guild_id, player_id=player_id)
    return list(await connection.scalars(query.order_by(season_champions.c.month.desc())))
