"""`samedeal run` as a real process, with Discord's part played on loopback."""

import math
import signal

import pytest

from tests.loopback.payloads import APPLICATION_ID
from tests.loopback.players import Player
from tests.loopback.process import samedeal, until
from tests.loopback.server import TOKEN, Fault, loopback_discord


@pytest.fixture
async def discord():
    async with loopback_discord() as discord:
        yield discord


def run(discord, **settings):
    return samedeal("run", discord_port=discord.port, **{"DISCORD_TOKEN": TOKEN} | settings)


async def complaint(bot):
    """The one line that a failed start leaves, after any news in the log."""
    ending = await bot.ending()
    assert ending.status == 1
    assert TOKEN not in ending.out + ending.err
    (line,) = [line for line in ending.err.splitlines() if " INFO " not in line]
    return line


async def test_it_invites_plays_and_stops_and_syncs_only_once(discord, tmp_path):
    for how, token in ((signal.SIGTERM, TOKEN), (signal.SIGINT, f" Bot {TOKEN}\n")):
        discord.gateway.sessions.clear()
        async with run(discord, DISCORD_TOKEN=token) as bot:
            assert f"client_id={APPLICATION_ID}" in await bot.line_with("oauth2/authorize")
            await until(lambda: discord.gateway.sessions)
            assert (await Player(discord).says("play caprice", seed="1")).moves == 0
            ending = await bot.stop(how)
        assert ending.status == 0
        assert all(" INFO " in line for line in ending.err.splitlines())
        assert TOKEN not in ending.out + ending.err
        assert not (tmp_path / "club.db-wal").exists()
    assert discord.syncs == 1 and discord.gateway.close_codes == [1000, 1000]


@pytest.mark.parametrize("step", ["/users/@me", "/commands", "/gateway"])
async def test_a_signal_during_start_up_is_a_clean_stop(discord, step):
    stall = discord.stall(step)
    async with run(discord) as bot:
        await until(lambda: stall.met)
        ending = await bot.stop()
    assert ending.status == 0
    assert all(" INFO " in line for line in ending.err.splitlines())


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"DISCORD_TOKEN": " "}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": f"{TOKEN}.old"}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": f"{TOKEN}\nmore"}, "DISCORD_TOKEN holds a control character"),
        ({"DISCORD_TOKEN": f"{TOKEN} more"}, "odd character"),
        ({"SAMEDEAL_TIMEZONE": "Mars"}, "SAMEDEAL_TIMEZONE must be"),
        ({"SAMEDEAL_DATABASE": "."}, "Cannot use the database"),
    ],
)
async def test_a_bad_setting_is_one_line(discord, settings, advice):
    async with run(discord, **settings) as bot:
        assert advice in await complaint(bot)


@pytest.mark.parametrize(
    ("step", "advice"), [("/users/@me", "HTTP 503"), ("/gateway", "Cannot reach Discord")]
)
async def test_an_outage_is_one_line(discord, step, advice):
    discord.expect(Fault(step, 503, times=math.inf))
    async with run(discord) as bot:
        assert advice in await complaint(bot)


async def test_no_network_is_one_line():
    async with loopback_discord() as gone:
        pass
    async with run(gone) as bot:
        assert "Cannot reach Discord" in await complaint(bot)


async def test_it_stops_when_the_token_is_reset(discord):
    async with run(discord) as bot:
        await until(lambda: discord.gateway.logins)
        await discord.gateway.drop(4004)
        assert "Discord rejected DISCORD_TOKEN" in await complaint(bot)
