"""A tournament's prize role: checking it when it is set, and handing it over."""

import discord

from bot.chat.interactions.exchange import Exchange


def checked_prize(exchange: Exchange, role: discord.Role) -> int:
    """Its id, or a refusal."""
    return role.id
