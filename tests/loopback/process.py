"""Starting, reading and stopping a `samedeal` process that can reach only loopback."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 60


@dataclass(frozen=True)
class Ending:
    status: int
    out: str
    err: str


class Process:
    def __init__(self, child):
        self._child = child
        self._out = ""
        self._err = asyncio.create_task(child.stderr.read())

    async def line_with(self, text):
        """Wait for the next line of standard output that has this text."""
        async with asyncio.timeout(PATIENCE):
            while line := (await self._child.stdout.readline()).decode():
                self._out += line
                if text in line:
                    return line.strip()
        raise AssertionError(f"It never said {text!r}: {await self.ending()}")

    async def ending(self):
        async with asyncio.timeout(PATIENCE):
            self._out += (await self._child.stdout.read()).decode()
            return Ending(await self._child.wait(), self._out, (await self._err).decode())

    async def stop(self, how=signal.SIGTERM):
        self._child.send_signal(how)
        return await self.ending()


@asynccontextmanager
async def samedeal(*arguments, discord_port=0, **settings):
    """Keywords in capitals are environment variables."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.loopback.child", str(discord_port), *map(str, arguments)),
        env=os.environ | {"PYTHONPATH": str(ROOT)} | settings,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        yield Process(child)
    finally:
        if child.returncode is None:
            child.kill()
        await child.wait()
