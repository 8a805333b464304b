"""What can be done at the club: play, enter contests, read standings. No Discord types."""

from bot.club.boards import Boards
from bot.club.calendar import Calendar, Clock
from bot.club.dailies import Dailies
from bot.club.games import Games
from bot.club.lobby import Lobby
from bot.club.members import Members
from bot.club.tables import Tables
from bot.store.database import Database


class Club:
    def __init__(self, database: Database, clock: Clock, calendar: Calendar) -> None:
        self._database = database
        self.clock = clock
        self.members = Members(database, clock, calendar)
        self.dailies = Dailies(database, clock, calendar)
        self.tables = Tables(database, clock)
        self.lobby = Lobby(database, clock, self.tables, self.dailies)
        self.games = Games(self.tables)
        self.boards = Boards(database, clock)

    async def open(self) -> None:
        await self._database.open()

    async def close(self) -> None:
        await self._database.close()
