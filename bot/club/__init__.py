"""What can be done at the club: play, enter contests, read standings. No Discord types."""

from bot.club.archive import Archive
from bot.club.boards import Boards
from bot.club.calendar import Calendar, Clock
from bot.club.dailies import Dailies
from bot.club.errands import Errands
from bot.club.games import Games
from bot.club.hints import Hints
from bot.club.lobby import Lobby
from bot.club.members import Members
from bot.club.pool import Pool, Stocking
from bot.club.tables import Tables
from bot.solver.worker import Worker
from bot.store.database import Database


class Club:
    def __init__(self, database: Database, clock: Clock, calendar: Calendar, stocking: Stocking) -> None:
        self._database = database
        self.clock = clock
        self.worker = Worker()
        self.errands = Errands(self.worker)
        self.pool = Pool(database, self.worker, stocking)
        self.members = Members(database, clock, calendar)
        self.dailies = Dailies(database, clock, calendar, self.pool)
        self.tables = Tables(database, clock)
        self.lobby = Lobby(database, clock, self.tables, self.dailies, self.pool)
        self.games = Games(self.tables)
        self.boards = Boards(database, clock)
        self.hints = Hints(self.tables, self.errands)
        self.archive = Archive(database, clock, self.errands)

    async def open(self) -> None:
        await self._database.open()
        self.pool.start()

    async def close(self) -> None:
        await self.pool.stop()
        await self.worker.close()
        await self._database.close()
