import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.store.database import Database
from bot.store.schema import UnusableDatabase
from bot.store.tables import metadata


async def test_the_migrations_build_the_declared_tables_in_wal_mode(tmp_path):
    database = Database(str(tmp_path / "new folder?" / "club.db"))
    await database.open()
    async with database.read() as connection:
        differences = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), metadata)
        )
        mode = (await connection.exec_driver_sql("PRAGMA journal_mode")).scalar()
    await database.close()
    assert differences == [] and mode == "wal"


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('samedeal_99')",
            "newer",
        ),
        (None, "not a database"),
    ],
)
async def test_a_database_that_is_not_ours_is_refused_untouched(tmp_path, script, named):
    path = tmp_path / "club.db"
    if script:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    else:
        path.write_text("a shopping list " * 100)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=named):
        await Database(str(path)).open()
    assert path.read_bytes() == before
