"""What can be done at the club: play, enter contests, read standings. No Discord types."""

from bot.club.calendar import Calendar, Clock
from bot.club.members import Members
from bot.club.play.daily import Dailies
from bot.club.play.hints import Hints
from bot.club.play.lobby import Lobby
from bot.club.play.moves import Moves
from bot.club.play.replays import Archive
from bot.club.play.table import Tables
from bot.club.pool import Pool, Stocking
from bot.club.posts.outbox import Outbox
from bot.club.posts.recap import News
from bot.club.privacy import Privacy
from bot.club.rankings.boards import Boards
from bot.club.rankings.seasons import Ledger
from bot.club.rankings.stats import Stats
from bot.club.scheduler import Scheduler
from bot.club.servers import Servers
from bot.club.solver_queue import SolverQueue
from bot.club.tournaments.duels import Duels
from bot.club.tournaments.entering import Tournaments
from bot.club.tournaments.organising import Organising
from bot.club.tournaments.referee import Referee
from bot.solver.worker.process import Worker
from bot.store.database import Database


class Club:
    def __init__(self, database: Database, clock: Clock, calendar: Calendar, stocking: Stocking) -> None:
        self._database = database
        self.clock = clock
        self.shared = database.shared
        self.worker = Worker()
        self.solver_queue = SolverQueue(self.worker)
        self.pool = Pool(database, self.worker, stocking)
        self.members = Members(database, clock, calendar)
        self.dailies = Dailies(database, clock, calendar, self.pool)
        self.tables = Tables(database, clock)
        self.lobby = Lobby(database, clock, self.tables, self.dailies, self.pool)
        self.moves = Moves(self.tables)
        self.boards = Boards(database, clock)
        self.hints = Hints(self.tables, self.solver_queue)
        self.archive = Archive(database, clock, self.solver_queue)
        self.servers = Servers(database, calendar)
        self.ledger = Ledger(database, clock)
        self.stats = Stats(database, clock, calendar)
        self.tournaments = Tournaments(database, clock, self.lobby)
        self.organising = Organising(database, clock, calendar, self.tournaments, self.ledger)
        referee = Referee(database, clock, self.pool, self.ledger, self.servers)
        self.duels = Duels(database, clock, self.tournaments, referee)
        self.scheduler = Scheduler(database, clock, calendar, self.dailies, referee, self.ledger)
        self.news = News(database, clock, self.boards)
        self.privacy = Privacy(database, clock, self.members)
        self.outbox = Outbox(database, clock)

    async def open(self) -> None:
        await self._database.open()
        self.pool.start()

    async def close(self) -> None:
        await self.pool.stop()
        await self.worker.close()
        await self._database.close()
