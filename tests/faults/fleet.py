"""The bots of one database, to be killed and replaced: one on SQLite, and on PostgreSQL two, a shard each."""

import shutil
import signal
from contextlib import AsyncExitStack, asynccontextmanager

from tests.loopback.nursery import nursery
from tests.loopback.process import until
from tests.loopback.server import TOKEN
from tests.web.client import free_port, site_at


@asynccontextmanager
async def fleet_for(rig, folder):
    async with AsyncExitStack() as stack:
        bots = await stack.enter_async_context(nursery(rig.discord.port, rig.clock.path, folder / "bots.log"))
        ports = set()
        while len(ports) < (2 if rig.storage.shared else 1):
            ports.add(free_port())
        sites = [await stack.enter_async_context(site_at(port)) for port in ports]
        yield Fleet(rig, bots, list(ports), sites)


class Fleet:
    def __init__(self, rig, bots, ports, sites):
        self.rig, self.sites, self.shards = rig, sites, range(len(ports))
        self._bots, self._ports, self._pids = bots, ports, {}

    def shard_of(self, guild_id):
        return (guild_id >> 22) % len(self.shards)

    async def start(self, shard):
        """With no back-off."""
        shutil.rmtree(self.rig.data, ignore_errors=True)
        settings = {"DISCORD_TOKEN": TOKEN, "SAMEDEAL_WEB_PORT": str(self._ports[shard])}
        if len(self.shards) > 1:
            settings |= {"SAMEDEAL_SHARD_COUNT": str(len(self.shards)), "SAMEDEAL_SHARDS": str(shard)}
        logins = self.rig.discord.gateway.logins
        self._pids[shard] = await self._bots.run(**settings)
        await until(lambda: self.rig.discord.gateway.logins > logins)

    async def kill(self, shard):
        status = await self._bots.stop(self._pids.pop(shard), signal.SIGKILL)
        assert status == -signal.SIGKILL, "It had died by itself."

    async def stop(self):
        """Gives their exit statuses."""
        return [await self._bots.stop(self._pids.pop(shard), signal.SIGTERM) for shard in self.shards]

    def complaints(self):
        """The log, less what every start says."""
        routine = ("Logged in as", "https://discord.com/oauth2", "Then type /play")
        lines = self._bots.log.read_text().splitlines()
        return [line for line in lines if not line.startswith(routine) and " INFO " not in line]
