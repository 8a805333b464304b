"""The simulated server: the real bot, one channel and some players."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from simcord import ChannelHandle, Env, MemberActor

from bot.app import create_bot
from bot.cli.demo.clock import catch_up, real_time
from bot.settings import Settings

_PLAYERS = 4
_GUILD_ID = 1 << 40
_TOPIC = "A simulation of Discord, on your own computer"
_WELCOME = (
    "**This is a simulation.** The bot is real; this server and its players are not, "
    "and nothing is sent to Discord.\n"
    "1. Type `/play caprice` below, and send it with the arrow button.\n"
    "2. Tap the buttons under the table, or type `/move`. **Lesson** shows you how.\n"
    "3. Become another player with the menu at the top of the page, and play the same deal.\n"
    "4. Compare the results with `/leaderboard`."
)


@dataclass(frozen=True, slots=True)
class Server:
    env: Env
    channel: ChannelHandle
    players: list[MemberActor]


@asynccontextmanager
async def simulated_server(settings: Settings) -> AsyncIterator[Server]:
    bot = create_bot(settings, clock=real_time)
    env = Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Same Deal"
    # Ids are made from the clock and a count. These come before either moves, so they find their old games.
    users = [env.create_user(f"Demo player {n}") for n in range(1, _PLAYERS + 1)]
    catch_up(env)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.close)
        await env.start()
        stack.push_async_callback(env.shutdown)
        guild = env.create_guild("Simulated server", id=_GUILD_ID)
        channel = guild.create_text_channel("demo", topic=_TOPIC)
        players = [guild.add_member(user) for user in users]
        await guild.add_member(env.create_user("Demo guide", bot=True)).send(channel, _WELCOME)
        yield Server(env, channel, players)
