"""The CPU time of a tap, `/leaderboard` and `/stats` with 1,000,000 stored attempts, against 100,000.

A club grows by history or by servers, so there are three, each a real bot on simcord. They take turns.

Run `python -m benchmarks.scale`. It exits with 1 if a target is missed.
"""

import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from datetime import timedelta
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.scale_fill import Shape, fill
from benchmarks.simulated import Seat, seated
from bot.solitaire.moves import column

MOST_GROWTH = 2
SHAPES = {"100,000": Shape(20, 100), "history x10": Shape(20, 1000), "servers x10": Shape(200, 100)}
_SAMPLES = 15

Act = Callable[[Seat], Awaitable[None]]


def _command(name: str, expected: str, **options: object) -> Act:
    async def act(seat: Seat) -> None:
        await seat.command(name, **options)
        assert expected in seat.text, seat.text  # a refusal would be quick too

    return act


def _tapping() -> Act:
    """On seed 1 of Caprice, the 5♠ of column 4 goes onto the 6♠ of column 5, and back."""
    columns = cycle([number for number in (4, 5, 5, 4) for _ in SHAPES])
    return lambda seat: seat.tap(column(next(columns) - 1))


async def _seconds(act: Act, seat: Seat) -> float:
    started = time.process_time()
    await act(seat)
    return time.process_time() - started


async def _medians(act: Act, seats: Sequence[Seat]) -> list[float]:
    turns = [[await _seconds(act, seat) for seat in seats] for _ in range(_SAMPLES)]
    return [statistics.median(times) for times in zip(*turns, strict=True)]


def _report(name: str, seconds: Sequence[float]) -> bool:
    small, *large = seconds
    met = max(large) <= MOST_GROWTH * small
    grown = "".join(f"{each * 1000:9.1f} ms {each / small:4.1f}x" for each in large)
    print(f"{name:32}{small * 1000:6.1f} ms{grown}{'' if met else '  over'}", flush=True)
    return met


async def _club(stack: AsyncExitStack, path: Path, shape: Shape) -> Seat:
    seat = await stack.enter_async_context(seated(path))
    fill(path, shape, seat.bot.club.clock().date(), seat.guild_id, seat.player_id)
    size = (await asyncio.to_thread(path.stat)).st_size / 1e6
    print(f"{shape.servers} servers, {shape.days} days: {shape.attempts:,} attempts, {size:.0f} MB")
    await seat.command("play caprice", seed="1")
    return seat


async def _compare(seats: Sequence[Seat]) -> bool:
    # A week and a month that are over, so that they are whole whatever the date.
    past = str(seats[0].bot.club.clock().date() - timedelta(days=40))
    all_time = _command("leaderboard", "days played", period="all-time")
    acts = {
        "A tap": _tapping(),
        "/leaderboard": _command("leaderboard", "All servers"),
        "/leaderboard, this week": _command("leaderboard", "Average", period="week"),
        "/leaderboard, a whole month": _command("leaderboard", "days played", period="month", date=past),
        "/stats": _command("stats", "Rating: **"),
    }
    met = [_report(name, await _medians(act, seats)) for name, act in acts.items()]
    first = [await _seconds(all_time, seat) for seat in seats]
    met.append(_report("/leaderboard, all time", await _medians(all_time, seats)))
    print("Once a day in each server that asks, and not held to the target:")
    _report("The first all-time view", first)
    return all(met)


async def _run() -> bool:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        seats = [await _club(stack, folder / f"{n}.db", shape) for n, shape in enumerate(SHAPES.values())]
        small, *large = SHAPES
        print(f"{'Median CPU time':32}{small:>9}{''.join(f'{name:>18}' for name in large)}")
        return await _compare(seats)


def main() -> int:
    met = asyncio.run(_run())
    print(f"At most {MOST_GROWTH}x: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
