"""Bringing a database to the schema of this version."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, text


class UnusableDatabase(Exception):
    """Says, in one line, why the bot will not start on this database."""


def migrate(connection: Connection, revision: str = "head") -> None:
    """Create or upgrade the schema, all or nothing. Anything else is refused untouched."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = _revision(connection)
    if found is not None and found not in known:
        if found.startswith("samedeal_"):
            raise UnusableDatabase("it was written by a newer Same Deal. Upgrade this one")
        raise UnusableDatabase("it belongs to another program. Point SAMEDEAL_DATABASE at a new file")
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # The driver opens a transaction for rows only, not for tables.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, revision)
    connection.commit()


def _revision(connection: Connection) -> str | None:
    """None for an empty database; an empty name for one with tables and no revision."""
    tables = inspect(connection).get_table_names()
    if "alembic_version" not in tables:
        return "" if tables else None
    return connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
