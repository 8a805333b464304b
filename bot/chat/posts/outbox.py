"""Sending the outbox's posts. One that fails holds up no other."""

import asyncio
import logging
import time

import aiohttp
import discord

from bot.chat.messages.components import UPLOAD_REFUSED, Message
from bot.chat.posts.composing import compose
from bot.club import Club
from bot.model.posts import Post

log = logging.getLogger(__name__)

_BATCH = 20  # then the scheduler has a turn
_SECONDS = 30
_FIRST_TRY_SECONDS = 1  # after that, discord.py may have retried a request that did arrive


async def deliver(client: discord.Client, club: Club) -> bool:
    """Whether there was anything to send."""
    for sent in range(_BATCH):
        if (post := await club.outbox.take()) is None:
            return sent > 0
        try:
            await _deliver_one(client, club, post)
        except Exception:
            log.exception("Post %s (%s) failed.", post.id, post.kind)
            await club.outbox.failed(post, may_have_arrived=True)
    return True


async def _deliver_one(client: discord.Client, club: Club, post: Post) -> None:
    outbox = club.outbox
    if message := await compose(club, post):
        await outbox.sending(post)
        started = time.monotonic()
        try:
            async with asyncio.timeout(_SECONDS):
                await _send(client, post, message)
        except discord.NotFound:
            return await outbox.refused(post, "the channel is gone")
        except discord.Forbidden:
            return await outbox.refused(post, "I need **View Channel** and **Send Messages** there")
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("Post %s was not confirmed: %s", post.id, type(error).__name__)
            status = error.status if isinstance(error, discord.HTTPException) else None
            if status == 400:
                return await outbox.rejected(post)
            turned_away = status == 429 or isinstance(error, aiohttp.ClientConnectorError)
            retried = time.monotonic() - started >= _FIRST_TRY_SECONDS
            return await outbox.failed(post, may_have_arrived=retried or not turned_away)
    return await outbox.sent(post)


async def _send(client: discord.Client, post: Post, message: Message) -> None:
    place: discord.abc.Messageable
    if post.guild_id is None:
        place = await client.create_dm(discord.Object(post.address))
    else:
        place = client.get_partial_messageable(post.address, guild_id=post.guild_id)
    nonce = f"{post.id}-{int(post.queued_at.timestamp())}"

    async def send(version: Message) -> None:
        await place.send(
            view=version.view(), files=version.files(), nonce=nonce, allowed_mentions=version.mentions()
        )

    try:
        await send(message)
    except discord.HTTPException as error:
        if error.code not in UPLOAD_REFUSED or not message.files():
            raise
        await send(message.without_pictures(UPLOAD_REFUSED[error.code]))
