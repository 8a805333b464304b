"""The store's released queries that it no longer runs."""

from datetime import date, datetime

from sqlalchemy import Double, and_, case, func, or_, select

from bot.model.contests import Contest
from bot.model.results import Tally
from bot.model.tournaments import Tournament
from bot.store import outbox
from bot.store.contests import IS_PUZZLE, is_closed
from bot.store.database import Connection
from bot.store.entries import _players_in
from bot.store.players import was_present
from bot.store.scores import open_seasons
from bot.store.tables import attempts, contests, deals, entrants, members, scores, servers, tournaments, voids
from bot.store.tournaments import _select
from bot.store.voids import struck_out


async def open_season(connection: Connection, guild_id: int, month: date, ends_at: datetime) -> None:
    await open_seasons(connection, [guild_id], month, ends_at)


async def forget_before(connection: Connection, moment: datetime) -> None:
    while old := await outbox.done_before(connection, moment, 500):
        await outbox.forget(connection, old)


async def voids_applied(connection: Connection, guild_id: int) -> int:
    """Negative while the scores have yet to follow the last of them."""
    count = await connection.scalar(select(func.count()).select_from(voids).filter_by(guild_id=guild_id)) or 0
    stale = await connection.scalar(select(servers.c.stale_since).filter_by(guild_id=guild_id))
    return -count if stale else count


async def servers_in(connection: Connection, daily: Contest) -> list[int]:
    """Those whose boards have an entry that day."""
    query = (
        select(members.c.guild_id)
        .distinct()
        .where(members.c.player_id.in_(_players_in(daily)), was_present(daily.closes_at))
    )
    return list(await connection.scalars(query))


async def tally(
    connection: Connection, player_id: int, game: str, guild_id: int | None, now: datetime
) -> Tally:
    """A player's games on a server's boards, today's finished dailies too. With no server, all dailies."""
    dailies = contests.c.day.is_not(None)
    if guild_id is None:
        counted = and_(dailies, or_(is_closed(now), attempts.c.finished_at.is_not(None)))
    else:
        scored = select(scores.c.deal_id).filter_by(guild_id=guild_id, player_id=player_id, game=game)
        today = and_(dailies, ~is_closed(now), attempts.c.finished_at.is_not(None), ~struck_out(guild_id))
        counted = or_(attempts.c.deal_id.in_(scored), today)
    moves = case((attempts.c.won, attempts.c.moves))
    over_par = moves - deals.c.par
    query = (
        select(
            func.count(),
            func.count(moves),
            func.min(moves),
            func.avg(moves).cast(Double),
            func.min(over_par),
            func.avg(over_par).cast(Double),
        )
        .select_from(attempts.join(deals).join(contests))
        .where(attempts.c.player_id == player_id, attempts.c.number == 1, attempts.c.moves > 0)
        .where(deals.c.game == game, counted, ~IS_PUZZLE)
    )
    return Tally(*(await connection.execute(query)).one())


async def won_by(connection: Connection, guild_id: int, player_id: int) -> list[Tournament]:
    won = select(entrants.c.tournament_id).filter_by(player_id=player_id, champion=True)
    return await _select(connection, tournaments.c.guild_id == guild_id, tournaments.c.id.in_(won))


async def days_played(connection: Connection, player_id: int) -> set[date]:
    """The days on which the player made a move in a daily."""
    query = (
        select(contests.c.day)
        .select_from(attempts.join(deals).join(contests))
        .where(attempts.c.player_id == player_id, attempts.c.moves > 0, contests.c.day.is_not(None))
    )
    return set(await connection.scalars(query))
