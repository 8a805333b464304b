"""Serving the page, and letting it in."""

import asyncio
from contextvars import Context
from importlib.resources import files
from pathlib import Path

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler
from pydantic import ValidationError
from yarl import URL

from bot.club import Club
from bot.club.allowances import Allowances
from bot.club.sessions import SignedOut
from bot.model.errors import NotSaved
from bot.monitoring.health import CannotListen
from bot.web import requests
from bot.web.room import Room
from bot.web.visit import Visit, send_away

MOST_BYTES = 1024  # in a request
MOST_PAGES, MOST_PAGES_EACH = 2000, 8
MOST_WAITING, HELLO_SECONDS = 200, 5  # connections that have yet to show a session
FAILURES_A_SECOND, FAILURES_AT_ONCE = 20, 100  # wrong tickets and sessions, from everybody together
_HEARTBEAT_SECONDS = 30
_STATIC = Path(__file__).parent / "static"
_FONT = Path(str(files("fontpkg_barlow_semi_condensed"))) / "files" / "BarlowSemiCondensed-Bold.ttf"
_BUSY = "The table is busy just now. Try again in a moment, or play in Discord."
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; "
    "frame-ancestors https://discord.com https://*.discord.com"  # as an Activity would be
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",
    "Cache-Control": "no-cache",
}


class WebServer:
    def __init__(self, club: Club, address: str, host: str, port: int) -> None:
        """`address` is where players reach it, through whatever proxy."""
        self.address = address
        self._club = club
        self._origin = str(URL(address).origin())
        self._listen_on = host, port
        self._room = Room(club)
        self._failures = Allowances(club.clock, FAILURES_A_SECOND, FAILURES_AT_ONCE)
        self._sockets: set[web.WebSocketResponse] = set()
        self._waiting = 0
        app = web.Application(client_max_size=MOST_BYTES)
        app.add_routes(
            [
                web.get("/", _file(_STATIC / "index.html")),
                web.get("/font.ttf", _file(_FONT)),
                web.static("/static", _STATIC),
                web.post("/api/session", self._redeem),
                web.get("/api/table", self._connect),
            ]
        )
        app.on_response_prepare.append(_add_headers)
        app.on_shutdown.append(self._send_away)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=2, keepalive_timeout=30)

    async def start(self) -> None:
        await self._runner.setup()
        try:
            # In a context of its own, or every request would inherit that of the bot's start.
            await asyncio.create_task(web.TCPSite(self._runner, *self._listen_on).start(), context=Context())
        except OSError:
            host, port = self._listen_on
            raise CannotListen(
                f"Cannot listen on {host}:{port}. Give SAMEDEAL_WEB_PORT a free port, "
                "and check SAMEDEAL_WEB_HOST."
            ) from None

    async def stop(self) -> None:
        await self._runner.cleanup()
        await self._room.stop()

    async def _send_away(self, _: web.Application) -> None:
        closing = [
            asyncio.create_task(each.close(code=WSCloseCode.SERVICE_RESTART)) for each in self._sockets
        ]
        await asyncio.gather(*closing, return_exceptions=True)

    def _objection(self, request: web.Request) -> web.Response | None:
        if request.headers.get("Origin") != self._origin:
            return _refusal(403, f"This table is at {self.address} and takes no requests from elsewhere.")
        return None if self._failures.has_any(0) else _refusal(429, _BUSY)

    async def _redeem(self, request: web.Request) -> web.Response:
        if (objection := self._objection(request)) is not None:
            return objection
        try:
            ticket = requests.Ticket.model_validate_json(await request.read()).ticket
            secret, session = await self._club.sessions.redeem(ticket)
        except ValidationError:
            return _refusal(400, str(SignedOut("That link is damaged.")))
        except SignedOut as refusal:
            self._failures.take(0)
            return _refusal(401, str(refusal))
        except NotSaved:
            return _refusal(503, _BUSY)
        return web.json_response({"session": secret, "attempt": session.attempt_id})

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        if (objection := self._objection(request)) is not None:
            return objection
        if self._waiting >= MOST_WAITING or len(self._sockets) >= MOST_PAGES:
            return _refusal(503, _BUSY)
        # Compression would keep a third of a megabyte for each page.
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=MOST_BYTES
        )
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await self._attend(socket)
        except NotSaved:
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        finally:
            self._sockets.discard(socket)
        return socket

    async def _attend(self, socket: web.WebSocketResponse) -> None:
        if (hello := await self._hello(socket)) is None:
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
            return
        try:
            session = await self._club.sessions.find(hello.session)
        except SignedOut as refusal:
            self._failures.take(0)
            await send_away(socket, str(refusal), for_good=True)
            return
        if len(self._room.visits.get(session.player_id, ())) >= MOST_PAGES_EACH:
            await send_away(
                socket,
                f"You have {MOST_PAGES_EACH} tables open. Close one, and reload this page.",
                for_good=False,
            )
        elif not self._club.allowances.take(session.player_id):
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        else:
            with self._room.holding(visit := Visit(self._club, socket, session)):
                await visit.begin(hello.attempt)
                async for message in socket:
                    await visit.answer(message.data if message.type is WSMsgType.TEXT else "")

    async def _hello(self, socket: web.WebSocketResponse) -> requests.Hello | None:
        """The session comes as the first message: an address would be logged, and a frame gets no cookies."""
        self._waiting += 1
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                return requests.Hello.model_validate_json(await socket.receive_str())
        except (TimeoutError, TypeError, ValidationError):
            return None
        finally:
            self._waiting -= 1


def _file(path: Path) -> Handler:
    async def serve(_: web.Request) -> web.FileResponse:
        return web.FileResponse(path)

    return serve


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _refusal(status: int, text: str) -> web.Response:
    return web.json_response({"refusal": text}, status=status)
