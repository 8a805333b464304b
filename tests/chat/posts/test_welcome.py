"""The post on joining a server."""

from datetime import timedelta

import discord
import pytest
from simcord.backend import serializers

from tests.club_days import member
from tests.competing import DAY, posts
from tests.loopback import payloads
from tests.loopback.process import until
from tests.rig import NOON


async def invite(world, *, system=None):
    """A server that has its channels before the bot comes. It may not post in the first."""
    backend, guild = world.env.backend, world.env.create_guild()
    closed = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channels = {"rules": guild.create_text_channel("rules", overwrites=closed)}
    channels |= {name: guild.create_text_channel(name) for name in ("general", "arrivals")}
    world.guilds |= {each.id: guild for each in channels.values()}
    backend.guilds[guild.id].system_channel_id = channels[system].id if system else None
    world.sql("DELETE FROM servers WHERE guild_id = ?", guild.id)
    for _ in range(2):  # Discord may tell of it again
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, backend.guilds[guild.id]))
    await world.env.settle()
    return channels


@pytest.mark.parametrize(
    ("system", "chosen"), [("arrivals", "arrivals"), ("rules", "general"), (None, "general")]
)
async def test_it_comes_once_where_it_may_and_in_the_system_channel_first(world, system, chosen):
    channels = await invite(world, system=system)
    await world.restart()
    await world.env.advance_time(DAY)
    assert [name for name, channel in channels.items() for _ in posts(channel)] == [chosen]


@pytest.mark.both_databases
async def test_a_managers_one_press_is_the_whole_set_up(world):
    channel = (await invite(world))["general"]
    (welcome,) = posts(channel)
    cy, meg = world.join("Cy", channel), member(world, "Meg", channel, manage_guild=True)
    assert (await cy.presses(welcome, "Play")).picture
    refusal = await cy.presses(welcome, "Post the daily here")
    assert "Manage Server" in refusal.text and refusal.private
    await meg.presses(welcome, "Post the daily here")
    await cy.moves("d")
    await world.env.advance_time(DAY)
    assert ["Cy" in each.text for each in posts(channel)] == [False, True, True]  # the card and the recap


async def test_a_server_joined_while_the_bot_was_away_gets_it_and_an_old_one_does_not(rig, monkeypatch):
    ann = rig.player()
    bot = await rig.start()
    await until(lambda: rig.storage.sql("SELECT guild_id FROM servers") == [(ann.guild_id,)])
    await bot.stop()
    monkeypatch.setattr(payloads, "_LONG_AGO", (NOON - timedelta(hours=1)).isoformat())
    new = rig.server(2)
    await rig.start()
    await until(lambda: rig.discord.posts and not rig.outbox())
    assert [int(each["channel_id"]) for each in rig.discord.posts] == [new]
