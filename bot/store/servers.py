"""What a server's managers have set up."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.store.database import Connection, upsert
from bot.store.tables import servers


@dataclass(frozen=True, slots=True)
class Server:
    guild_id: int
    channel_id: int | None = None
    organiser_role_id: int | None = None
    ping_role_id: int | None = None
    timezone: str | None = None
    trouble: str | None = None


async def find(connection: Connection, guild_id: int) -> Server:
    query = select(*servers.c[Server.__match_args__]).filter_by(guild_id=guild_id)
    row = (await connection.execute(query)).first()
    return Server(*row) if row else Server(guild_id)


async def change(connection: Connection, guild_id: int, **values: object) -> None:
    await connection.execute(
        upsert(connection, servers)
        .values(guild_id=guild_id, **values)
        .on_conflict_do_update(index_elements=["guild_id"], set_=values)
    )
