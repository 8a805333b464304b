"""Opening the database, and the two ways to use it."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import cache, partial
from pathlib import Path
from weakref import WeakValueDictionary

from sqlalchemy import URL, Table, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.store.schema import UnusableDatabase, migrate
from bot.store.sqlite import connect

Connection = AsyncConnection


class Database:
    def __init__(self, location: str) -> None:
        """`location` is the path of a SQLite file, or a `sqlite:///` URL."""
        self._path = _sqlite_path(location)
        # Parameters hold live seeds, so they must stay out of errors and logs.
        self._engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(self._path)),
            hide_parameters=True,
            async_creator=partial(connect, self._path),
        )
        # SQLite has one writer. Queueing here is fairer and quicker than its sleep-and-retry.
        self._writer = asyncio.Lock()
        self._claims: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            async with self._engine.connect() as connection:
                await connection.run_sync(migrate)
        except (OSError, DBAPIError, UnusableDatabase) as error:
            await self.close()
            raise UnusableDatabase(f"Cannot use the database {self._path}: {_cause(error)}.") from error

    async def close(self) -> None:
        await self._engine.dispose()

    def read(self) -> AbstractAsyncContextManager[Connection]:
        return self._engine.connect()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Connection]:
        """One transaction, on disk by the time that the block is left."""
        async with self._writer, self._engine.begin() as connection:
            yield connection

    @asynccontextmanager
    async def claim(self, guild_id: int) -> AsyncIterator[None]:
        """Sole right to a server's tournaments and scores, for work that spans several transactions."""
        async with self._claims.setdefault(guild_id, asyncio.Lock()):
            yield


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that offers `on_conflict_...`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


async def insert_many(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Whole rows, converted a column at a time. SQLAlchemy's row by row would keep other writers waiting."""
    dialect, columns = connection.dialect, []
    for column in table.columns:
        values = [row[column.name] for row in rows]
        convert = column.type.dialect_impl(dialect).bind_processor(dialect)
        columns.append(list(map(cache(convert), values)) if convert else values)
    statement = str(table.insert().compile(dialect=dialect))
    await connection.exec_driver_sql(statement, list(zip(*columns, strict=True)))


def _sqlite_path(location: str) -> Path:
    if "://" not in location:
        return Path(location).expanduser()
    if location.startswith(("sqlite:///", "sqlite+aiosqlite:///")) and (path := make_url(location).database):
        return Path(path)
    raise UnusableDatabase("SAMEDEAL_DATABASE must be the path of a SQLite file, or sqlite:///PATH.")


def _cause(error: Exception) -> str:
    if isinstance(error, UnusableDatabase):
        return str(error)
    reason = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", error)
    return f"{reason}. Check the file and its folder, or point SAMEDEAL_DATABASE elsewhere"
