"""The schema as it is today. A change here needs a migration; a test compares the two."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    text,
    true,
)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


class Instant(TypeDecorator[datetime]):
    """An aware time, kept as milliseconds since 1970 because SQLite has no time zones."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MILLISECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MILLISECOND


metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("current_attempt_id", Integer),
    Column("autoplay", Text, nullable=False, server_default="careful"),
    Column("two_rows", Boolean, nullable=False, server_default=false()),
    Column("four_colours", Boolean, nullable=False, server_default=true()),
    Column("text_only", Boolean, nullable=False, server_default=false()),
    Column("newcomer", Boolean, nullable=False, server_default=true()),
)

members = Table(
    "members",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("player_id", BigInteger, ForeignKey("players.id"), primary_key=True),
    Column("name", Text, nullable=False),
)

# A spell in which a player kept using the bot in one server. Spells, unlike a single "last seen",
# let a past day's board stay as it was.
visits = Table(
    "visits",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("player_id", BigInteger, ForeignKey("players.id"), primary_key=True),
    Column("first_at", Instant, primary_key=True),
    Column("last_at", Instant, nullable=False),
)

contests = Table(
    "contests",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("day", Date),  # set for a daily
    Column("opens_at", Instant, nullable=False),
    Column("closes_at", Instant, nullable=False),
    Index("contests_by_day", "day", unique=True),
)

deals = Table(
    "deals",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("contest_id", Integer, ForeignKey("contests.id")),  # none for practice
    Column("game", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("par", Integer),  # the length of the line, which is read less often
    Column("par_line", Text),
    Column("house_moves", Integer),
    Column("difficulty", Text),
    Index("deals_by_contest", "contest_id"),
    Index(
        "practice_deals",
        "game",
        "seed",
        unique=True,
        sqlite_where=text("contest_id IS NULL"),
        postgresql_where=text("contest_id IS NULL"),
    ),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("deal_id", Integer, ForeignKey("deals.id"), nullable=False),
    Column("player_id", BigInteger, ForeignKey("players.id"), nullable=False),
    Column("number", Integer, nullable=False),  # the player's first, second... try at this deal
    Column("version", Integer, nullable=False),
    # What the actions replay to, rewritten with each of them so that boards need no replay.
    Column("won", Boolean, nullable=False),
    Column("home", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("started_at", Instant, nullable=False),
    Column("touched_at", Instant, nullable=False),
    Column("finished_at", Instant),
    Column("selection", Text, nullable=False, server_default=""),
    Column("held", Text, nullable=False, server_default=""),
    Column("lesson", Integer),
    Column("hinted", Boolean, nullable=False, server_default=false()),
    Index("attempts_by_deal", "deal_id", "player_id", "number", unique=True),
    Index("attempts_by_player", "player_id", "finished_at"),
    # Old buttons carry attempt ids, so an id must never be used again.
    sqlite_autoincrement=True,
)

# What one command or tap played.
actions = Table(
    "actions",
    metadata,
    Column("attempt_id", Integer, ForeignKey("attempts.id"), primary_key=True),
    Column("start", Integer, primary_key=True),  # how many moves came before
    Column("moves", Text, nullable=False),
    Column("played_at", Instant, nullable=False),
    sqlite_with_rowid=False,
)

pool = Table(
    "pool",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ranked", Boolean, nullable=False),
    Column("game", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("par_line", Text, nullable=False),
    Column("house_moves", Integer),
    Column("difficulty", Text, nullable=False),
)
