"""A server's own settings."""

from datetime import tzinfo
from zoneinfo import ZoneInfo

from bot.club.calendar import Calendar
from bot.model.servers import Server
from bot.store import servers
from bot.store.database import Database


class Servers:
    def __init__(self, database: Database, calendar: Calendar) -> None:
        self._database = database
        self._calendar = calendar

    async def find(self, guild_id: int) -> Server:
        async with self._database.read() as connection:
            return await servers.find(connection, guild_id)

    async def change(self, guild_id: int, **values: int | str | None) -> Server:
        async with self._database.write() as connection:
            await servers.change(connection, guild_id, **values)
            return await servers.find(connection, guild_id)

    async def zone(self, guild_id: int) -> tzinfo:
        """The bot's, until the server chooses one."""
        name = (await self.find(guild_id)).timezone
        return ZoneInfo(name) if name else self._calendar.zone
