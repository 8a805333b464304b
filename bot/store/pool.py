"""Verified deals that nobody has seen yet."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import case, delete, func, insert, select

from bot.solitaire.deals import Deal
from bot.solitaire.moves import spelled_line, stored_line
from bot.solitaire.rules import Rules
from bot.solver.answers import Assessment, Difficulty
from bot.store.database import Connection
from bot.store.paces import spelled_pace, stored_pace
from bot.store.tables import pool


async def add(connection: Connection, found: Assessment, *, ranked: bool) -> None:
    await connection.execute(delete(pool).where(pool.c.exposed))
    await connection.execute(
        insert(pool).values(
            ranked=ranked,
            game=found.deal.rules.key,
            seed=found.deal.seed,
            par_line=spelled_line(found.par_line),
            house_moves=found.house_moves,
            house_pace=spelled_pace(found.house_pace),
            difficulty=found.difficulty,
        )
    )


async def take(
    connection: Connection, rules: Rules, levels: Sequence[Difficulty], *, ranked: bool
) -> Assessment | None:
    """Remove the oldest deal of the first of these levels that has one."""
    preference = case({level.value: rank for rank, level in enumerate(levels)}, value=pool.c.difficulty)
    oldest = (
        select(pool.c.id)
        .where(
            pool.c.ranked == ranked, pool.c.game == rules.key, pool.c.difficulty.in_(levels), ~pool.c.exposed
        )
        .order_by(preference, pool.c.id)
        .limit(1)
        .with_for_update(skip_locked=True)
    )
    row = (
        await connection.execute(delete(pool).where(pool.c.id == oldest.scalar_subquery()).returning(pool))
    ).first()
    if row is None:
        return None
    return Assessment(
        Deal(rules, row.seed),
        stored_line(row.par_line),
        row.house_moves,
        Difficulty(row.difficulty),
        stored_pace(row.house_pace),
    )


async def depths(connection: Connection) -> Counter[tuple[bool, str, Difficulty]]:
    """How many deals there are, by whether they are ranked, their game and their level."""
    shelf = (pool.c.ranked, pool.c.game, pool.c.difficulty)
    rows = await connection.execute(select(*shelf, func.count()).where(~pool.c.exposed).group_by(*shelf))
    return Counter({(ranked, game, Difficulty(level)): count for ranked, game, level, count in rows})
