"""Run with `PORT CLOCK ARGUMENT...`, this is `samedeal ARGUMENT...` with Discord at that local port."""

import os
import sys
from pathlib import Path
from typing import Any

import discord
import yarl

from bot.cli import main
from tests.loopback.clock import SharedClock


def refuse_other_hosts(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host != "127.0.0.1":
        # An exception would pass for an ordinary network failure.
        print(f"A test tried to reach {host}.", file=sys.stderr, flush=True)
        os._exit(99)


def confine(port: str, clock: str) -> None:
    """Before the bot is imported, which takes the clock as it finds it."""
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if clock:
        discord.utils.utcnow = SharedClock(Path(clock))
    sys.addaudithook(refuse_other_hosts)


if __name__ == "__main__":
    confine(port=sys.argv.pop(1), clock=sys.argv.pop(1))
    main()
