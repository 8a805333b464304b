"""One interaction, from its arrival to its answer. Whatever happens, there is an answer."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Protocol, cast
from weakref import WeakValueDictionary

import discord
from discord import ButtonStyle, Interaction, InteractionType

from bot.chat.layout import Item, Message, button, row
from bot.chat.plain import plain
from bot.chat.presses import PlayDaily
from bot.club import Club
from bot.club.members import Visitor
from bot.club.refusals import NoOpenGame, Refusal
from bot.solitaire.errors import SolitaireError
from bot.solitaire.rules import GAMES

log = logging.getLogger(__name__)

# Discord waits three seconds for a first answer, and the network takes some of them.
_DEFER_AFTER = 1.8
_TOO_LATE = (10062, 10015, 50027)


class Host(Protocol):
    """What an exchange needs of the client."""

    club: Club
    turns: WeakValueDictionary[int, asyncio.Lock]


def host_of(interaction: Interaction) -> Host:
    return cast(Host, interaction.client)


class Exchange:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.club = host_of(interaction).club
        self.player = interaction.user.id
        self.visitor = Visitor(self.player, interaction.guild_id, interaction.user.display_name)
        self.saved = False  # whether a change to a game is on disk
        self._speaking = asyncio.Lock()
        self._thinking = False

    @property
    def on_message(self) -> bool:
        """Whether this came from a message of ours, which the answer can then replace."""
        return self.interaction.type is not InteractionType.application_command and bool(
            self.interaction.message
        )

    @property
    def chosen(self) -> str:
        """The value picked in a menu."""
        return str(cast(dict[str, list[str]], self.interaction.data)["values"][0])

    async def send(self, message: Message) -> None:
        """Answer with a new private message."""
        view, files, interaction = message.view(), message.files(), self.interaction
        async with self._speaking:
            if not interaction.response.is_done():
                await interaction.response.send_message(view=view, files=files, ephemeral=True)
            elif self._thinking:
                await interaction.edit_original_response(view=view, attachments=files)
                self._thinking = False
            else:
                await interaction.followup.send(view=view, files=files, ephemeral=True)

    async def replace(self, message: Message) -> None:
        """Answer by redrawing the message that was pressed; a command gets a new one."""
        if not self.on_message:
            await self.send(message)
            return
        view, files, interaction = message.view(), message.files(), self.interaction
        async with self._speaking:
            if interaction.response.is_done():
                await interaction.edit_original_response(view=view, attachments=files)
            else:
                await interaction.response.edit_message(view=view, attachments=files)

    async def defer(self) -> None:
        """Buy time. If it is too late for that, the answer itself will find out."""
        async with self._speaking:
            if not self.interaction.response.is_done():
                with suppress(discord.HTTPException):
                    await self.interaction.response.defer(ephemeral=True, thinking=not self.on_message)
                    self._thinking = not self.on_message

    async def fail(self, error: Exception) -> None:
        """The one place where an error becomes advice."""
        if isinstance(error, discord.HTTPException) and error.code in _TOO_LATE:
            log.warning("An answer reached Discord too late (%s).", error.code)
            return
        try:
            await self.send(_advice(error, self.saved))
        except discord.HTTPException as undelivered:
            log.warning("An error message could not be delivered: %s", undelivered)


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator[Exchange]:
    """Take one player's interactions in turn, so that an older picture never lands on a newer one."""
    exchange = Exchange(interaction)
    deferrals: list[asyncio.Task[None]] = []
    timer = asyncio.get_running_loop().call_later(
        _DEFER_AFTER, lambda: deferrals.append(asyncio.create_task(exchange.defer()))
    )
    try:
        async with host_of(interaction).turns.setdefault(exchange.player, asyncio.Lock()):
            await _greet(exchange)
            yield exchange
    except Exception as error:
        await exchange.fail(error)
    finally:
        timer.cancel()
        await asyncio.gather(*deferrals)


async def _greet(exchange: Exchange) -> None:
    # A context manager cannot skip its block. If the database is down, the block will say so.
    try:
        await exchange.club.members.greet(exchange.visitor)
    except Exception:
        log.exception("A visit could not be noted.")


def play_buttons() -> Item | None:
    return row(
        *(button(f"Play {rules.name}", PlayDaily(key), ButtonStyle.primary) for key, rules in GAMES.items())
    )


def _advice(error: Exception, saved: bool) -> Message:
    if isinstance(error, NoOpenGame):
        return Message(f"{error} Here are today's deals.", play_buttons())
    if isinstance(error, Refusal):
        return Message(str(error))
    if isinstance(error, SolitaireError):
        return Message(plain(str(error)))
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    trouble = (
        "Your play was saved, but I couldn't show it" if saved else "Sorry, something went wrong on our side"
    )
    return Message(
        f"{trouble}. `/table` shows where your game stands. "
        f"If it happens again, give the bot's host this reference: `{reference}`"
    )
