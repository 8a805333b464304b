"""The results on a deal. Only a first attempt is an entry, and only once it has a move."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Row, and_, func, select

from bot.scoring.places import Result
from bot.store.contests import Fixture
from bot.store.database import Connection
from bot.store.players import was_present
from bot.store.tables import attempts, members


@dataclass(frozen=True, slots=True)
class Entry:
    attempt_id: int
    player_id: int
    name: str
    result: Result
    finished: bool
    took: timedelta
    hinted: bool


def _entered(fixture: Fixture) -> ColumnElement[bool]:
    return and_(attempts.c.deal_id == fixture.id, attempts.c.number == 1, attempts.c.moves > 0)


async def in_server(connection: Connection, fixture: Fixture, guild_id: int, now: datetime) -> list[Entry]:
    """Earliest last move first."""
    close = fixture.contest.closes_at if fixture.contest else now + timedelta(seconds=1)
    rows = await connection.execute(
        select(attempts, members.c.name)
        .join(members, members.c.player_id == attempts.c.player_id)
        .where(_entered(fixture), members.c.guild_id == guild_id, was_present(close))
        .order_by(attempts.c.touched_at, attempts.c.id)
    )
    return [_entry_of(row, row.name) for row in rows]


async def of_player(connection: Connection, fixture: Fixture, player_id: int, name: str) -> Entry | None:
    query = select(attempts).where(_entered(fixture), attempts.c.player_id == player_id)
    row = (await connection.execute(query)).first()
    return _entry_of(row, name) if row else None


def _entry_of(row: Row[*tuple[Any, ...]], name: str) -> Entry:
    result = Result(row.won, row.home, row.moves)
    return Entry(
        row.id,
        row.player_id,
        name,
        result,
        row.finished_at is not None,
        row.touched_at - row.started_at,
        row.hinted,
    )


async def everywhere(connection: Connection, fixture: Fixture) -> Counter[Result]:
    """How many have each result, with no word of who."""
    result = (attempts.c.won, attempts.c.home, attempts.c.moves)
    rows = await connection.execute(select(*result, func.count()).where(_entered(fixture)).group_by(*result))
    return Counter({Result(won, home, moves): count for won, home, moves, count in rows})
