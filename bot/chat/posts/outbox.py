"""Sending the outbox's posts. One that fails holds up no other."""

import asyncio
import logging
import time
from contextlib import suppress

import aiohttp
import discord

from bot.chat.messages.components import UPLOAD_REFUSED, Message
from bot.chat.posts.composing import compose
from bot.club import Club
from bot.model.errors import NotSaved
from bot.model.posts import Post

log = logging.getLogger(__name__)

_BATCH = 20  # then the scheduler has a turn
_SECONDS = 30
_FIRST_TRY_SECONDS = 1  # after that, discord.py may have retried a request that did arrive
# By Discord's code, since a 403 or a 404 may be passing, or a proxy's.
_LASTING = {
    code: why
    for why, codes in {
        "the channel is gone": (10003, 10004),
        "I need **View Channel** and **Send Messages** there, or in a thread **Send Messages in Threads**": (
            50001,
            50013,
        ),
        "the thread is locked": (50083, 160005),
        "it takes no messages": (10013, 50007, 50008, 50278),
    }.items()
    for code in codes
}
_PASSING = (20016, 20028, 40003, 40004)  # limits of pace, whatever their status


class Sender:
    def __init__(self, client: discord.Client, club: Club) -> None:
        self._client = client
        self._club = club
        self._in_flight: dict[int, asyncio.Task[None]] = {}  # by post

    async def deliver(self) -> bool:
        """Whether there was anything to send."""
        for sent in range(_BATCH):
            if (post := await self._club.outbox.take()) is None:
                return sent > 0
            if post.id not in self._in_flight:
                sending = self._in_flight[post.id] = asyncio.create_task(self._see_through(post))
                # Left to run, never cancelled: discord.py, cut short in a global rate limit, never ends it.
                await asyncio.wait([sending], timeout=_SECONDS)
                if not sending.done():
                    break
        return True

    async def stop(self) -> None:
        for sending in self._in_flight.values():
            sending.cancel()
        await asyncio.gather(*self._in_flight.values(), return_exceptions=True)

    async def _see_through(self, post: Post) -> None:
        try:
            await self._try(post)
        except Exception:
            log.exception("Post %s (%s) failed.", post.id, post.kind)
            with suppress(NotSaved):  # its lease runs out instead
                await self._club.outbox.failed(post, may_have_arrived=True)
        finally:
            del self._in_flight[post.id]

    async def _try(self, post: Post) -> None:
        outbox = self._club.outbox
        if message := await compose(self._club, post):
            await outbox.sending(post)
            started = time.monotonic()
            try:
                await _send(self._client, post, message)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                return await self._note(post, error, retried=time.monotonic() - started >= _FIRST_TRY_SECONDS)
        return await outbox.sent(post)

    async def _note(self, post: Post, error: Exception, *, retried: bool) -> None:
        outbox = self._club.outbox
        status, code = (error.status, error.code) if isinstance(error, discord.HTTPException) else (0, 0)
        if code in _LASTING:
            return await outbox.refused(post, _LASTING[code])
        log.warning("Post %s was not confirmed: %s %s", post.id, type(error).__name__, code or "")
        if status == 400 and code not in _PASSING:
            return await outbox.rejected(post)
        turned_away = 400 <= status < 500 or isinstance(error, aiohttp.ClientConnectorError)
        return await outbox.failed(post, may_have_arrived=retried or not turned_away)


async def _send(client: discord.Client, post: Post, message: Message) -> None:
    if post.edits:
        old = client.get_partial_messageable(post.address).get_partial_message(post.edits)
        try:
            await old.edit(view=message.view())
        except discord.HTTPException as error:
            # Deleted, or in an archived thread: that says nothing of whether the channel takes posts.
            if error.status not in (400, 403, 404):
                raise
        return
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
