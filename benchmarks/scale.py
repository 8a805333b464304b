"""The CPU time of a tap, `/leaderboard` and `/stats` with 1,000,000 stored attempts, against 100,000.

A club grows by history or by servers, so there are three, each a real bot on simcord.

Run `python -m benchmarks.scale`. It exits with 1 if a target is missed.
"""

import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from discord.utils import snowflake_time

from benchmarks.drawing import mid_game_scenes
from benchmarks.scale_fill import Shape, fill
from benchmarks.simulated import Seat, seated
from bot.solitaire.moves import column
from render import png

MOST_GROWTH = 2
SHAPES = {"100,000": Shape(20, 100), "history x10": Shape(20, 1000), "servers x10": Shape(200, 100)}
_SAMPLES, _YARDSTICKS = 31, 3
_FIRST_ALL_TIME = "First all-time view since start"


def _today(seat: Seat) -> date:
    """On the simulated clock, which only the bot's own tasks see."""
    return snowflake_time(seat.player_id).date()


async def _cost(act: Callable[[], Awaitable[None]]) -> float:
    """In tables drawn just after, since the machine's speed drifts from one club to the next."""
    started = time.process_time()
    await act()
    done = time.process_time()
    for scene in mid_game_scenes()[:_YARDSTICKS]:
        png(scene)
    return _YARDSTICKS * (done - started) / (time.process_time() - done)


async def _timings(seat: Seat) -> dict[str, float]:
    async def command(name: str, expected: str, **options: object) -> None:
        await seat.command(name, **options)
        assert expected in seat.text, seat.text  # a refusal would be quick too

    # On seed 1 of Caprice, the 5♠ of column 4 goes onto the 6♠ of column 5, and back.
    columns = cycle([4, 5, 5, 4])
    past = str(_today(seat) - timedelta(days=40))
    board = partial(command, "leaderboard")
    acts: dict[str, Callable[[], Awaitable[None]]] = {
        "A tap": lambda: seat.tap(column(next(columns) - 1)),
        "/leaderboard": partial(board, "All servers"),
        "/leaderboard, a whole month": partial(board, "days played", period="month", date=past),
        "/stats": partial(command, "stats", "Rating: **"),
    }
    await seat.command("play caprice", seed="1")
    all_time = partial(board, "days played", period="all-time")
    timings = {name: await _median(act) for name, act in acts.items()}
    return timings | {
        _FIRST_ALL_TIME: await _cost(all_time),
        "/leaderboard, all time": await _median(all_time),
    }


async def _median(act: Callable[[], Awaitable[None]]) -> float:
    return statistics.median([await _cost(act) for _ in range(_SAMPLES)])


async def _measure(path: Path, shape: Shape) -> dict[str, float]:
    async with seated(path) as seat:
        fill(path, shape, _today(seat), seat.guild_id, seat.player_id)
        timings = await _timings(seat)
        started = time.process_time()
        await seat.env.advance_time(24 * 3600)
        each = (time.process_time() - started) / shape.servers
        await seat.command("leaderboard", period="all-time")
        assert f"of {shape.days} days" in seat.text, seat.text
        print(f"Scoring a day's close: {each * 1000:.0f} ms of CPU for each server")
        return timings


def main() -> int:
    clubs = []
    for shape in SHAPES.values():
        with TemporaryDirectory() as folder:
            clubs.append(asyncio.run(_measure(path := Path(folder) / "club.db", shape)))
            size = path.stat().st_size / 1e6
        print(
            f"{shape.servers} servers, {shape.days} days: {shape.attempts:,} attempts, {size:.0f} MB",
            flush=True,
        )
    print(f"{'CPU time, in tables drawn':32}{''.join(f'{name:>18}' for name in SHAPES)}")
    small, missed = clubs[0], []
    for name in small:
        print(
            f"{name:32}" + "".join(f"{each[name]:12.1f} {each[name] / small[name]:4.1f}x" for each in clubs)
        )
        missed += [name] if any(each[name] > MOST_GROWTH * small[name] for each in clubs) else []
    print(f"At most {MOST_GROWTH}x: {'MISSED by ' + '; '.join(missed) if missed else 'met'}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
