"""The simulated Discord, for a bot that serves the browser table.

A page's requests are outside simcord's view, so the bot is handed its clock, and the server is stopped here.
"""

from contextlib import asynccontextmanager

from bot.app import create_bot
from bot.cli.demo.clock import PatientEnv
from tests.discord_world import World


@asynccontextmanager
async def served_at(storage):
    env = PatientEnv(create_bot(clock=lambda: env.now()), settle_timeout=120)
    await env.start()
    try:
        yield Served(env, storage)
    finally:
        await env.bot._web.stop()
        await env.shutdown()
        await env.bot.club.close()
    env.raise_errors()


class Served(World):
    async def restart(self):
        old = self.env.bot
        await old._web.stop()
        await self.env.restart_bot(create_bot(clock=self.env.now))
        await old.club.close()
