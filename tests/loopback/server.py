"""Enough of Discord's HTTP API and gateway to log in, sync and answer a command. It validates no payload."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager

from aiohttp import web

from tests.loopback.process import PATIENCE

TOKEN = "made.up.token"
APPLICATION_ID = "1000"
_BOT = {"id": APPLICATION_ID, "username": "Same Deal", "discriminator": "0", "avatar": None, "bot": True}
_PLAYER = {"id": "2000", "username": "Ann", "discriminator": "0", "avatar": None}
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


@asynccontextmanager
async def loopback_discord():
    discord = LoopbackDiscord()
    runner = web.AppRunner(discord.app, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        discord.port = runner.addresses[0][1]
        yield discord
    finally:
        await runner.cleanup()


class LoopbackDiscord:
    def __init__(self):
        self.port = None
        self.commands = []
        self.syncs = 0
        self.faults = {}  # the end of a path: an HTTP status, or None for no answer at all
        self.socket = None
        self._events = asyncio.Queue()
        self._numbers = itertools.count(1)
        self.app = web.Application(middlewares=[self._gate])
        self.app.add_routes(
            [
                web.get("/api/v10/users/@me", self._user),
                web.get("/api/v10/oauth2/applications/@me", self._application),
                web.get("/api/v10/applications/{id}/commands", self._commands),
                web.put("/api/v10/applications/{id}/commands", self._sync),
                web.post("/api/v10/interactions/{id}/{token}/callback", self._callback),
                web.get("/gateway", self._gateway),
            ]
        )

    async def sees(self, wanted):
        """Wait for "ready", "resumed", "answer", "closed" or "stalled", and return its detail."""
        async with asyncio.timeout(PATIENCE):
            while True:
                event, detail = await self._events.get()
                if event == wanted:
                    return detail

    async def command(self, name, options=()):
        """Send a slash command from a direct message, and return the bot's first response."""
        interaction = {
            "id": str(next(self._numbers)),
            "application_id": APPLICATION_ID,
            "type": 2,
            "token": "interaction",
            "version": 1,
            "attachment_size_limit": 10 << 20,
            "user": _PLAYER,
            "channel": {"id": "3000", "type": 1, "recipients": [_PLAYER]},
            "data": {"id": "1", "type": 1, "name": name, "options": list(options)},
        }
        await self._dispatch("INTERACTION_CREATE", interaction)
        return await self.sees("answer")

    @web.middleware
    async def _gate(self, request, handler):
        for path, status in self.faults.items():
            if request.path.endswith(path):
                if status is None:
                    self._events.put_nowait(("stalled", path))
                    await asyncio.Future()
                return web.Response(status=status, text="<html>\nA proxy's error page\n</html>")
        open_to_all = request.path.endswith(("/gateway", "/callback"))
        if not open_to_all and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, status=401)
        return await handler(request)

    async def _user(self, request):
        return _json(_BOT)

    async def _application(self, request):
        details = {"description": "", "icon": None, "bot_public": True, "bot_require_code_grant": False}
        return _json(
            details | {"id": APPLICATION_ID, "name": "Same Deal", "owner": _PLAYER, "verify_key": ""}
        )

    async def _commands(self, request):
        return _json(self.commands)

    async def _sync(self, request):
        self.syncs += 1
        self.commands = [
            command | {"id": str(next(self._numbers)), "application_id": APPLICATION_ID}
            for command in await request.json()
        ]
        return _json(self.commands)

    async def _callback(self, request):
        if request.content_type == "application/json":
            answer = await request.json()
        else:
            answer = json.loads((await request.post())["payload_json"])
        self._events.put_nowait(("answer", answer))
        return _json({"interaction": {"id": request.match_info["id"], "type": 2}})

    async def _gateway(self, request):
        socket = self.socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            operation = frame.json()["op"]
            if operation == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif operation == _IDENTIFY:
                session = {"session_id": "1", "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway"}
                await self._dispatch("READY", session | {"user": _BOT, "guilds": []})
                self._events.put_nowait(("ready", None))
            elif operation == _RESUME:
                await self._dispatch("RESUMED", {})
                self._events.put_nowait(("resumed", None))
        self._events.put_nowait(("closed", socket.close_code))
        return socket

    async def _dispatch(self, event, data):
        await self.socket.send_json({"op": _DISPATCH, "t": event, "s": next(self._numbers), "d": data})


def _json(data, status=200):
    # discord.py takes a content type with a charset, which aiohttp would add, for plain text.
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json")
