"""What can be done at the club: play, enter contests, read standings. No Discord types."""

from bot.club.archive import Archive
from bot.club.boards import Boards
from bot.club.calendar import Calendar, Clock
from bot.club.careers import Careers
from bot.club.dailies import Dailies
from bot.club.duels import Duels
from bot.club.errands import Errands
from bot.club.games import Games
from bot.club.hints import Hints
from bot.club.ledger import Ledger
from bot.club.lobby import Lobby
from bot.club.members import Members
from bot.club.news import News
from bot.club.organising import Organising
from bot.club.pool import Pool, Stocking
from bot.club.postbag import Postbag
from bot.club.referee import Referee
from bot.club.scheduler import Scheduler
from bot.club.servers import Servers
from bot.club.tables import Tables
from bot.club.tournaments import Tournaments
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
        self.servers = Servers(database, calendar)
        self.ledger = Ledger(database, clock)
        self.careers = Careers(database, clock, calendar)
        self.tournaments = Tournaments(database, clock, self.lobby)
        self.organising = Organising(database, clock, calendar, self.tournaments, self.ledger)
        referee = Referee(database, clock, self.pool, self.ledger, self.servers)
        self.duels = Duels(database, clock, self.tournaments, referee)
        self.scheduler = Scheduler(database, clock, calendar, self.dailies, referee, self.ledger)
        self.news = News(database, clock, self.boards)
        self.postbag = Postbag(database, clock)

    async def open(self) -> None:
        await self._database.open()
        self.pool.start()

    async def close(self) -> None:
        await self.pool.stop()
        await self.worker.close()
        await self._database.close()
