"""The Discord client: its commands, and what it opens and closes."""

import asyncio
import logging
from typing import Any
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache
from discord import Interaction, InteractionType, app_commands

from bot.chat import (
    daily,
    duelling,
    entering,
    hinting,
    leaderboard,
    looking_back,
    manual,
    organising,
    playing,
    preferences,
    resigning,
    setting_up,
    sharing,
    starting,
    stats,
    tapping,
)
from bot.chat.courier import deliver
from bot.chat.exchange import Exchange
from bot.chat.routing import route
from bot.chat.syncing import sync_if_changed
from bot.chat.tidying import Tidier
from bot.chat.timekeeper import Timekeeper
from bot.club import Club
from bot.club.refusals import Refusal
from bot.display.pictures import warm_up

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)
_SELF_REGISTERING = (organising, sharing, tapping)  # importing these adds their subcommands and handlers
_COMMANDS: tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...] = (
    starting.play,
    starting.table_command,
    playing.move,
    playing.undo,
    resigning.resign,
    preferences.settings,
    hinting.hint,
    looking_back.review,
    looking_back.replay,
    daily.daily,
    entering.tournament,
    duelling.duel,
    setting_up.setup,
    stats.stats,
    leaderboard.leaderboard,
    manual.rules_command,
    manual.help_command,
)


class Tree(app_commands.CommandTree["SameDeal"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """What goes wrong before a command's own code is reached."""
        outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        if interaction.type is not InteractionType.autocomplete:
            advice = Refusal("That command has changed. Reload Discord and try it again.")
            await Exchange(interaction).fail(advice if outdated else error)


class SameDeal(discord.Client):
    def __init__(self, club: Club) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.club = club
        self.turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.tidier = Tidier()
        self.shared: LRUCache[tuple[int, int | None], bool] = LRUCache(4096)
        self.timekeeper = Timekeeper(club, lambda: deliver(self, club))
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        for command in _COMMANDS:
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known after login"
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.club.open()
        await asyncio.to_thread(warm_up)
        if await sync_if_changed(self, self.tree):
            log.info("The commands had changed, and are synced.")
        self.timekeeper.wake()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            await route(interaction)

    async def close(self) -> None:
        try:
            await self.timekeeper.stop()
            await super().close()
        finally:
            await self.club.close()
