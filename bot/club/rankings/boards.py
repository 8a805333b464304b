"""Standings on one deal, as one player in one server sees them."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from bot.club.calendar import Clock
from bot.model.contests import Fixture
from bot.model.players import Visitor
from bot.model.results import Entry
from bot.scoring.places import Place, Result, place_among
from bot.store import entries, voids
from bot.store.database import Database


@dataclass(frozen=True, slots=True)
class Row:
    place: Place
    name: str
    result: Result
    in_progress: bool
    took: timedelta
    own: bool
    hinted: bool


@dataclass(frozen=True, slots=True)
class Board:
    fixture: Fixture
    closed: bool
    rows: tuple[Row, ...]  # this server's, best first
    field: Counter[Result]  # the whole bot's results
    own: Row | None  # placed in the whole bot's field
    struck: bool  # whether the visitor's result is void in this server

    @property
    def own_here(self) -> Row | None:
        return next((row for row in self.rows if row.own), None)


class Boards:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def of(self, fixture: Fixture, visitor: Visitor) -> Board:
        now, contest = self._clock(), fixture.contest
        closed = contest is not None and contest.closed(now)
        here: list[Entry] = []
        struck = None
        async with self._database.read() as connection:
            if visitor.guild_id is not None:
                here = await entries.in_server(connection, fixture, visitor.guild_id, now)
                struck = await voids.find(connection, visitor.guild_id, fixture.id, visitor.player_id)
            field = await entries.everywhere(connection, fixture)
            mine = await entries.of_player(connection, fixture, visitor.player_id, visitor.name)

        def row(entry: Entry, among: Counter[Result]) -> Row:
            in_progress = not (entry.finished or closed)
            own = entry.player_id == visitor.player_id
            return Row(
                place_among(entry.result, among),
                entry.name,
                entry.result,
                in_progress,
                entry.took,
                own,
                entry.hinted,
            )

        own = row(mine, field) if mine else None
        neighbours = Counter(entry.result for entry in here)
        here.sort(key=lambda entry: entry.result.merit, reverse=True)
        return Board(
            fixture, closed, tuple(row(entry, neighbours) for entry in here), field, own, bool(struck)
        )
