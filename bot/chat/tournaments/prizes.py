"""A tournament's prize role: checking it when it is set, and handing it over."""

import logging
from collections.abc import Iterable

import aiohttp
import discord

from bot.chat.interactions.exchange import Exchange
from bot.chat.messages.phrases import marked_up
from bot.chat.posts.channels import linked
from bot.club import Club
from bot.club.posts.prizes import Giver, Handover, Prize, Prizes, Rank
from bot.club.refusals import NotPermitted, Refusal
from bot.model.posts import Post

log = logging.getLogger(__name__)

_UNKNOWN_MEMBER = 10007
_GONE = "Its role has been deleted."
# By Discord's code.
_LASTING = {
    10011: _GONE,
    60003: "This server asks for two-factor authentication, which the bot's owner has not switched on.",
} | dict.fromkeys((10004, 50001, 50013), "I need **Manage Roles**, and a role of my own above the prize.")


async def checked_prize(exchange: Exchange, role: discord.Role) -> int:
    """Its id, or a refusal."""
    guild, organiser = role.guild, exchange.interaction.user
    if exchange.visitor.bot_absent or not isinstance(organiser, discord.Member):
        raise Refusal("I can give a role only in a server that I have been added to.")
    try:
        await exchange.club.outbox.prizes.check(
            _prize(role, guild.channels), _giver(guild.me), _giver(organiser)
        )
    except NotPermitted as refusal:
        raise NotPermitted(linked(marked_up(refusal.sentence))) from None
    return role.id


async def hand_over(client: discord.Client, club: Club, post: Post) -> None:
    outbox = club.outbox
    try:
        if handover := await outbox.prizes.handover(post):
            await _carry_out(client, outbox.prizes, handover)
    except Refusal as refusal:
        return await outbox.prizes.refused(post, str(refusal))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        if isinstance(error, discord.HTTPException) and error.code in _LASTING:
            return await outbox.prizes.refused(post, _LASTING[error.code])
        log.warning("The prize of post %s was not handed over: %s", post.id, type(error).__name__)
        return await outbox.failed(post, may_have_arrived=False)
    return await outbox.sent(post)


async def _carry_out(client: discord.Client, prizes: Prizes, handover: Handover) -> None:
    # Fetched, since another process may have this server's shard.
    guild = await client.fetch_guild(handover.guild_id, with_counts=False)
    if (role := guild.get_role(handover.role_id)) is None:
        raise Refusal(_GONE)
    assert client.user is not None
    await prizes.check(
        _prize(role, await guild.fetch_channels()), _giver(await guild.fetch_member(client.user.id))
    )
    for player in handover.take:
        if member := await _member(guild, player):
            await member.remove_roles(role, reason="No longer the champion")
        await prizes.not_held(handover, player)
    for player in handover.give:
        member = await _member(guild, player)
        if member is None or (member.get_role(role.id) and player not in handover.holders):
            continue  # one that was given by hand is never the bot's to take
        await prizes.giving(handover, player)
        try:
            await member.add_roles(role, reason="Won a tournament")
        except discord.Forbidden:
            if player not in handover.holders:
                await prizes.not_held(handover, player)
            raise


async def _member(guild: discord.Guild, player_id: int) -> discord.Member | None:
    try:
        return await guild.fetch_member(player_id)
    except discord.NotFound as error:
        if error.code != _UNKNOWN_MEMBER:
            raise
        return None


def _prize(role: discord.Role, channels: Iterable[discord.abc.GuildChannel]) -> Prize:
    permissions = _keys(role.permissions) - _keys(role.guild.default_role.permissions)
    overwrites = {each.id: _keys(each.overwrites_for(role).pair()[0]) for each in channels}
    return Prize(role.id, role.guild.id, _rank(role), role.managed, permissions, overwrites)


def _giver(member: discord.Member) -> Giver:
    owner = member.id == member.guild.owner_id
    return Giver(member.guild_permissions.manage_roles, _rank(member.top_role), owner)


def _rank(role: discord.Role) -> Rank:
    """Of two in one position, the older is higher."""
    return (-1 if role.is_default() else role.position), -role.id


def _keys(permissions: discord.Permissions) -> frozenset[str]:
    return frozenset(key for key, allowed in permissions if allowed)
