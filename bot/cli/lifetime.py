"""What the long-running commands share: a log, and a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any


class Lifetime:
    """Turns SIGTERM and Ctrl-C into one cancellation. Make it first, to cover the slow imports too."""

    def __init__(self) -> None:
        self._stopping = False
        self._cancel: Callable[[], object] | None = None
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._stop)

    def run(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Return when the work ends, or has tidied up after a signal."""

        async def until_stopped() -> None:
            task = asyncio.create_task(work())
            self._cancel = partial(asyncio.get_running_loop().call_soon_threadsafe, task.cancel)
            if self._stopping:
                task.cancel()
            try:
                with suppress(asyncio.CancelledError):
                    await task
            finally:
                self._cancel = None

        shorten_pauses()
        asyncio.run(until_stopped())

    def _stop(self, *_: object) -> None:
        # A signal often comes twice, from the terminal and from a parent. Let the tidying finish.
        if not self._stopping and self._cancel:
            self._cancel()
        self._stopping = True


def shorten_pauses() -> None:
    """Keep taps quick beside heavy work, such as a large close. Call it after the imports."""
    # A tap changes threads dozens of times, and each time waits this long for one that is computing.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # a full collection would otherwise walk through every module


def start_log() -> None:
    """Our news and the libraries' warnings, on standard error."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in str(record.msg))
