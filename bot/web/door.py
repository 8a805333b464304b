"""Limits on callers who have yet to show a ticket or a session.

They are by address, so that a stranger's failures keep nobody else out.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from bot.club.allowances import Allowances
from bot.club.calendar import Clock

MOST_WAITING, MOST_WAITING_EACH = 500, 50
FAILURES_A_SECOND, FAILURES_AT_ONCE = 2, 40
_LONGEST_ADDRESS = 45


class Door:
    def __init__(self, clock: Clock) -> None:
        self._failures = Allowances(clock, FAILURES_A_SECOND, FAILURES_AT_ONCE)
        self._waiting: Counter[str] = Counter()

    def admits(self, request: web.Request) -> bool:
        return (
            self._failures.has_any(caller := _caller(request))
            and self._waiting[caller] < MOST_WAITING_EACH
            and self._waiting.total() < MOST_WAITING
        )

    @contextmanager
    def waiting(self, request: web.Request) -> Iterator[None]:
        """Leaving it by an exception counts as a failure."""
        self._waiting[caller := _caller(request)] += 1
        try:
            yield
        except Exception:
            self._failures.take(caller)
            raise
        finally:
            self._waiting -= Counter([caller])


def _caller(request: web.Request) -> str:
    """The last address is the one that the host's own proxy wrote."""
    forwarded = request.headers.getall("X-Forwarded-For", [request.remote or ""])[-1]
    return forwarded.rpartition(",")[2].strip()[:_LONGEST_ADDRESS]
