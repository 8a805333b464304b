"""Making a copy of the database safe to run on: the original may have gone on after it was made.

A database is stamped, outside its tables, with where it lies. So any copy is known for one, however it
was made, and a host has no step to remember.
"""

import logging
import secrets
from pathlib import Path

from sqlalchemy import Table, delete, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import tables
from bot.store.locations import Location

log = logging.getLogger(__name__)

# At least so many ids are skipped, and a random number more, so that two restores of one backup differ too.
ID_GAP = 1 << 23
_ON_BUTTONS = (tables.attempts, tables.deals, tables.tournaments)


async def settle_in(connection: AsyncConnection, location: Location, *, new: bool) -> None:
    """At each start, in the transaction that migrates it."""
    if isinstance(location, Path):
        place = location.stat().st_ino % (2**31 - 1) + 1
        stamp, restamp = "PRAGMA user_version", f"PRAGMA user_version = {place}"
    else:
        place = await connection.scalar(text("SELECT CAST(CAST('pool' AS regclass) AS oid)"))
        stamp = "SELECT obj_description(CAST('alembic_version' AS regclass), 'pg_class')"
        restamp = f"COMMENT ON TABLE alembic_version IS '{place}'"
    if str(await connection.scalar(text(stamp))) == str(place):
        return
    if not new:
        log.info("This database may be a copy, so its stock of ranked deals is made anew.")
        await connection.execute(update(tables.pool).where(tables.pool.c.ranked).values(exposed=True))
        await connection.execute(delete(tables.passes))  # some may have been spent, or signed out of
        for table in _ON_BUTTONS:
            last = await last_id(connection, table)
            await set_last_id(connection, table, last + ID_GAP + secrets.randbelow(ID_GAP))
    await connection.execute(text(restamp))


async def last_id(connection: AsyncConnection, table: Table) -> int:
    """The highest that was ever given out, or 0 if the table keeps no count."""
    if connection.dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = :name"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id'))"
    return await connection.scalar(text(query), {"name": table.name}) or 0


async def set_last_id(connection: AsyncConnection, table: Table, last: int) -> None:
    values = {"name": table.name, "id": last}
    if connection.dialect.name == "sqlite":
        await connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        await connection.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :id)"), values)
    else:
        query = "SELECT setval(pg_get_serial_sequence(:name, 'id'), CAST(:id AS bigint))"
        await connection.execute(text(query), values)
