"""Keeping simcord's clock, which starts on 2026-01-01 and stands still, at the real time."""

import asyncio
from datetime import UTC, datetime

from simcord import Env, Preview


def real_time() -> datetime:
    return datetime.now(UTC)


def catch_up(env: Env) -> None:
    """Move the clock in one step, and only between interactions, so that none can expire.

    `Env.advance_time` would do as well, but a click that arrives while it waits is refused.
    The bot's timers still fire in real time.
    """
    if env._operation_task is None and not env._advancing:
        env.backend.advance_clock(max(0, (real_time() - env.now()).total_seconds()))


async def keep_time(preview: Preview) -> None:
    while True:
        catch_up(preview.env)
        preview.capture_time = real_time()  # what "closes in 5 hours" is counted from
        await asyncio.sleep(0.5)
