"""Removing a game's older tables when a new one is sent."""

from contextlib import suppress
from datetime import datetime, timedelta

import discord
from cachetools import LRUCache

# A private message can be deleted only with an interaction's token, which lasts 15 minutes.
_TOKEN_LIFE = timedelta(minutes=14)


class Tidier:
    """In memory only: after a restart the old tables stay, and their buttons still work."""

    def __init__(self) -> None:
        self._shown: LRUCache[int, dict[int, tuple[discord.Webhook, datetime]]] = LRUCache(2048)

    def note(self, attempt_id: int, message_id: int, interaction: discord.Interaction) -> None:
        self._shown.setdefault(attempt_id, {})[message_id] = (interaction.followup, interaction.created_at)

    async def clear_before(self, attempt_id: int, message_id: int, now: datetime) -> None:
        shown = self._shown.get(attempt_id, {})
        for older, (webhook, issued) in [
            (each, shown.pop(each)) for each in list(shown) if each < message_id
        ]:
            if now - issued < _TOKEN_LIFE:
                with suppress(discord.HTTPException, OSError):  # dismissed already, or not worth an alarm
                    await webhook.delete_message(older)
