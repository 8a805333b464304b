"""Run with `PORT ARGUMENT...`, this is `samedeal ARGUMENT...` with Discord at that local port."""

import os
import sys

import discord
import yarl

from bot.cli import main


def refuse_other_hosts(event, arguments):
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


if __name__ == "__main__":
    port = sys.argv.pop(1)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.addaudithook(refuse_other_hosts)
    main()
