"""Years of a club's dailies, written straight into its SQLite file."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bot.model.line_ups import DEFAULT_LINE_UP

MEMBERS = 50  # of each server; each plays both dailies every other day


class Shape(NamedTuple):
    servers: int
    days: int

    @property
    def attempts(self) -> int:
        return self.servers * MEMBERS // 2 * len(DEFAULT_LINE_UP) * self.days


def _upto(limit: str) -> str:
    return f"WITH RECURSIVE upto(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM upto WHERE n + 1 < {limit})"


_GAMES = " UNION ALL ".join(
    f"SELECT {n} AS number, '{rules.key}' AS game" for n, rules in enumerate(DEFAULT_LINE_UP, 1)
)
_STEPS = (
    # The reader is player 0, in server 0.
    f"""CREATE TEMP TABLE people AS {_upto(f":servers * {MEMBERS}")}
        SELECT n, iif(n = 0, :player, n) AS id, iif(n < {MEMBERS}, :guild, n / {MEMBERS}) AS guild
        FROM upto""",
    "INSERT INTO players (id, newcomer) SELECT id, 0 FROM people",
    "INSERT INTO members (guild_id, player_id, name) SELECT guild, id, 'Player ' || n FROM people",
    """INSERT INTO visits (guild_id, player_id, first_at, last_at)
        SELECT guild, id, :first, :first + (:days - 1) * :day FROM people""",
    f"""{_upto(":days")} INSERT INTO contests (id, day, opens_at, closes_at, settled, line_up)
        SELECT n + 1, date(:first / 1000, 'unixepoch', n || ' days'),
            :first + n * :day, :first + (n + 1) * :day, n + 1 < :days, 'caprice napoleons-shoulder'
        FROM upto""",
    f"""INSERT INTO deals (contest_id, game, seed, number, par, house_moves, difficulty)
        SELECT id, game, 'day' || id, number, 110, 130, 'medium' FROM contests CROSS JOIN ({_GAMES})""",
    # Two in five are wins. The results are scattered by a hash, so that every run has the same.
    """INSERT INTO attempts
            (deal_id, player_id, number, version, won, home, moves, started_at, touched_at, finished_at)
        SELECT deal, player, 1, 1, luck % 5 < 2, iif(luck % 5 < 2, 104, luck % 61), 110 + luck % 97,
            opens_at, opens_at + luck, opens_at + luck
        FROM (
            SELECT deals.id AS deal, people.id AS player, opens_at,
                (n + 7) * (deals.id + 13) * 2654435761 % 1000003 AS luck
            FROM deals CROSS JOIN contests ON contests.id = contest_id CROSS JOIN people
            WHERE (n + contest_id) % 2 = :days % 2
        )""",
    "INSERT INTO actions (attempt_id, start, moves, played_at) SELECT id, 0, 'd', touched_at FROM attempts",
    """INSERT INTO scores (guild_id, player_id, game, closed_at, deal_id, day, share, mu, sigma, rated)
        SELECT guild_id, player_id, game, closes_at, deal_id, day,
            moves % 25 / 24.0, 24 + contest_id % 40 / 20.0 + moves % 7 / 20.0, 3, contest_id / 2 + 1
        FROM attempts CROSS JOIN members USING (player_id) CROSS JOIN deals ON deals.id = deal_id
            CROSS JOIN contests ON contests.id = contest_id
        WHERE settled""",
)


def fill(path: Path, shape: Shape, today: date, guild_id: int, player_id: int) -> None:
    """The last day is today's open daily. The player named has as long a record as anybody."""
    day = 86_400_000
    first = ((today - date(1970, 1, 1)).days - shape.days + 1) * day
    values = shape._asdict() | {"day": day, "first": first, "guild": guild_id, "player": player_id}
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous = OFF")
        database.execute("PRAGMA cache_size = -400000")
        with database:
            for step in _STEPS:
                database.execute(step, values)
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        assert database.execute("SELECT count(*) FROM attempts").fetchone() == (shape.attempts,)
