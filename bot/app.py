"""The one place that builds the bot."""

from zoneinfo import ZoneInfo

import discord

from bot.chat.client import SameDeal
from bot.club import Club
from bot.club.calendar import Calendar, Clock
from bot.club.pool import Stocking
from bot.settings import Settings, load_settings
from bot.store.database import Database


def create_bot(settings: Settings | None = None, *, clock: Clock = discord.utils.utcnow) -> SameDeal:
    """The unstarted client, set up from the environment. Its `close()` frees all that it opened."""
    settings = settings or load_settings()
    calendar = Calendar(ZoneInfo(settings.timezone), settings.rollover)
    return SameDeal(
        Club(Database(settings.database), clock, calendar, Stocking(settings.pool, settings.par_seconds))
    )
