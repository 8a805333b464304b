"""Standings on one deal, as one player in one server sees them."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from bot.club.calendar import Clock
from bot.club.members import Visitor
from bot.scoring.places import Place, Result, place_among
from bot.store import attempts, entries
from bot.store.contests import Fixture
from bot.store.database import Database
from bot.store.entries import Entry


@dataclass(frozen=True, slots=True)
class Row:
    place: Place
    name: str
    result: Result
    in_progress: bool
    took: timedelta
    own: bool


@dataclass(frozen=True, slots=True)
class Board:
    fixture: Fixture
    closed: bool
    rows: tuple[Row, ...]  # this server's, best first
    field: Counter[Result]  # the whole bot's results
    own: Row | None  # placed in the whole bot's field

    @property
    def own_here(self) -> Row | None:
        return next((row for row in self.rows if row.own), None)


class Boards:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def of(self, fixture: Fixture, visitor: Visitor) -> Board:
        now, contest = self._clock(), fixture.contest
        assert contest is not None
        closed = contest.closed(now)
        here: list[Entry] = []
        async with self._database.read() as connection:
            if visitor.guild_id is not None:
                here = await entries.in_server(connection, fixture, visitor.guild_id, contest.closes_at)
            field = await entries.everywhere(connection, fixture)
            mine = (await attempts.latest_on(connection, visitor.player_id, [fixture.id])).get(fixture.id)

        def row(entry: Entry, among: Counter[Result]) -> Row:
            in_progress = not (entry.finished or closed)
            own = entry.player_id == visitor.player_id
            return Row(
                place_among(entry.result, among), entry.name, entry.result, in_progress, entry.took, own
            )

        own = None
        if mine and mine.result.moves:
            took = mine.touched_at - mine.started_at
            own = row(Entry(mine.player_id, visitor.name, mine.result, bool(mine.finished_at), took), field)
        locals_ = Counter(entry.result for entry in here)
        here.sort(key=lambda entry: entry.result.merit, reverse=True)
        return Board(fixture, closed, tuple(row(entry, locals_) for entry in here), field, own)
