"""A tournament's live card, which is a row of the outbox."""

from datetime import datetime

from bot.model.tournaments import Tournament
from bot.store.database import Connection


async def refresh(connection: Connection, tournament: Tournament, now: datetime) -> None:
    """Something that its card may show has changed."""
