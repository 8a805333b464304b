"""Contests and deals."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from sqlalchemy import Row, insert, select, update

from bot.solitaire.deals import Deal
from bot.solitaire.moves import Move, spelled_line, stored_line
from bot.solitaire.rules import GAMES
from bot.solver.answers import Assessment, Difficulty
from bot.store.database import Connection, upsert
from bot.store.tables import contests, deals


@dataclass(frozen=True, slots=True)
class Contest:
    id: int
    day: date
    opens_at: datetime
    closes_at: datetime

    def closed(self, now: datetime) -> bool:
        return now >= self.closes_at


@dataclass(frozen=True, slots=True)
class Fixture:
    """A stored deal, and the contest that it belongs to unless it is for practice."""

    id: int
    deal: Deal = field(repr=False)  # a live seed must not reach a log
    contest: Contest | None
    par: int | None
    house_moves: int | None
    difficulty: Difficulty | None


FIXTURES = deals.outerjoin(contests)
FIXTURE_COLUMNS = (
    deals.c.id.label("fixture_id"),
    deals.c.game,
    deals.c.seed,
    deals.c.par,
    deals.c.house_moves,
    deals.c.difficulty,
    deals.c.contest_id,
    contests.c.day,
    contests.c.opens_at,
    contests.c.closes_at,
)
_SELECT = select(*FIXTURE_COLUMNS).select_from(FIXTURES).order_by(deals.c.id)


def fixture_of(row: Row[*tuple[Any, ...]]) -> Fixture:
    contest = (
        None if row.contest_id is None else Contest(row.contest_id, row.day, row.opens_at, row.closes_at)
    )
    level = Difficulty(row.difficulty) if row.difficulty else None
    return Fixture(row.fixture_id, Deal(GAMES[row.game], row.seed), contest, row.par, row.house_moves, level)


async def daily(connection: Connection, day: date) -> list[Fixture]:
    return [fixture_of(row) for row in await connection.execute(_SELECT.where(contests.c.day == day))]


async def latest_daily(connection: Connection) -> Contest | None:
    query = select(contests.c.id, contests.c.day, contests.c.opens_at, contests.c.closes_at)
    query = query.where(contests.c.day.is_not(None)).order_by(contests.c.day.desc()).limit(1)
    row = (await connection.execute(query)).first()
    return Contest(*row) if row else None


async def open_daily(
    connection: Connection, day: date, opens_at: datetime, closes_at: datetime, dealt: Iterable[Assessment]
) -> None:
    """Does nothing if that day has its contest already."""
    contest_id = await connection.scalar(
        upsert(connection, contests)
        .values(day=day, opens_at=opens_at, closes_at=closes_at)
        .on_conflict_do_nothing()
        .returning(contests.c.id)
    )
    if contest_id is not None:
        await connection.execute(
            insert(deals), [{"contest_id": contest_id, **_columns(each)} for each in dealt]
        )


def _columns(dealt: Deal | Assessment) -> dict[str, object]:
    if isinstance(dealt, Deal):
        return {"game": dealt.rules.key, "seed": dealt.seed}
    return (
        _columns(dealt.deal)
        | _par_columns(dealt.par_line)
        | {"house_moves": dealt.house_moves, "difficulty": dealt.difficulty}
    )


def _par_columns(line: tuple[Move, ...]) -> dict[str, object]:
    return {"par": len(line), "par_line": spelled_line(line)}


async def practice_fixture(connection: Connection, dealt: Deal | Assessment) -> Fixture:
    columns = _columns(dealt)
    await connection.execute(upsert(connection, deals).values(columns).on_conflict_do_nothing())
    query = _SELECT.where(
        deals.c.game == columns["game"], deals.c.seed == columns["seed"], deals.c.contest_id.is_(None)
    )
    return fixture_of((await connection.execute(query)).one())


async def par_line(connection: Connection, fixture_id: int) -> tuple[Move, ...]:
    return stored_line(await connection.scalar(select(deals.c.par_line).filter_by(id=fixture_id)) or "")


async def set_par(connection: Connection, fixture_id: int, line: tuple[Move, ...]) -> None:
    """Only once: a par that has been shown stays."""
    await connection.execute(update(deals).filter_by(id=fixture_id, par=None).values(_par_columns(line)))


async def fixture(connection: Connection, fixture_id: int) -> Fixture | None:
    row = (await connection.execute(_SELECT.where(deals.c.id == fixture_id))).first()
    return fixture_of(row) if row else None
