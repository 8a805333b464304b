"""CPU time to read one deal's board as its entries grow. It exits with 1 if that is far from linear."""

import asyncio
import random
import sqlite3
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.club import Club
from bot.club.calendar import Calendar
from bot.club.pool import Stocking
from bot.model.players import Visitor
from bot.solitaire.games import CAPRICE
from bot.store.database import Database

SIZES = (1_000, 3_000, 10_000)
MOST_GROWTH = 1.5  # of the cost for each entry
_READER = Visitor(1, 7, "Reader")


def _fill(path: Path, entries: int) -> None:
    """Copies of the reader, with results spread as widely as they can be."""
    chance = random.Random(1)
    people = [{"id": each, "moves": chance.randrange(100, 400)} for each in range(2, entries + 1)]
    with closing(sqlite3.connect(path)) as database, database:
        for statement in (
            "INSERT INTO players (id) VALUES (:id)",
            "INSERT INTO members (guild_id, player_id, name) VALUES (7, :id, 'Player ' || :id)",
            "INSERT INTO visits SELECT guild_id, :id, first_at, last_at FROM visits WHERE player_id = 1",
            "INSERT INTO attempts (deal_id, player_id, number, version, won, home, moves, started_at,"
            " touched_at) SELECT deal_id, :id, 1, 1, 1, 104, :moves, 0, 0 FROM attempts WHERE id = 1",
        ):
            database.executemany(statement, people)


async def _seconds(path: Path, entries: int) -> float:
    club = Club(Database(str(path)), lambda: datetime(2030, 1, 1, tzinfo=UTC), Calendar(), Stocking(0, 1))
    await club.open()
    try:
        await club.members.greet(_READER)
        turn = await club.moves.deal(await club.lobby.daily(_READER.player_id, CAPRICE))
        _fill(path, entries)
        times = []
        for _ in range(7):
            started = time.process_time()
            board = await club.boards.board(turn.table.attempt.fixture, _READER)
            times.append(time.process_time() - started)
            assert len(board.rows) == entries
        return min(times)
    finally:
        await club.close()


def main() -> int:
    costs = {}
    for entries in SIZES:
        with TemporaryDirectory() as folder:
            costs[entries] = asyncio.run(_seconds(Path(folder) / "club.db", entries))
        print(
            f"{entries:6,} entries: {costs[entries] * 1000:4.0f} ms, {costs[entries] / costs[SIZES[0]]:.1f}x"
        )
    return any(cost / entries > MOST_GROWTH * costs[SIZES[0]] / SIZES[0] for entries, cost in costs.items())


if __name__ == "__main__":
    sys.exit(main())
